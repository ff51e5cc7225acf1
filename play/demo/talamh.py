"""The sample Talamh campaign."""

from collections.abc import Iterable
from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from play.demo.sample import SampleCampaign
from play.fights.games import Typed, tactics_of
from rules import talamh
from rules.outcome import Grade, Outcome
from rules.sheet import Sheet
from sheets import ledger, store
from sheets.games import Points
from sheets.models import Character

HEROES = [
    (
        "Niamh",
        _(
            "Niamh was found in a coracle on the lake of Druad Galach, the morning after a mist "
            "that lasted **nine days**. Now the mist is back, and it seems to know her name."
        ),
    ),
    (
        "Conn",
        _("Conn owes a herd of cattle to a man he cannot stand, and means to repay it in glory."),
    ),
    (
        "Étaín",
        _("Étaín knows every song of her clan but one: the one her mother refused to teach her."),
    ),
    ("Fergus", _("Fergus crossed the Sléibhte Fuar in winter. He never says who went with him.")),
    (
        "Sorcha",
        _("Sorcha leaves milk for the spiorads every night. Lately they leave things for her."),
    ),
    ("Tadhg", _("Tadhg has been sent away from three halls, and is still missed in two of them.")),
]

SCENARIOS = [_("The stolen herd"), _("A torc for the dead"), _("The island that was not there")]

RUMOURS = (
    _("What they say by the lake"),
    _("- The mist never crosses running water.\n- Nobody has seen the ferryman since the feast."),
)
SECRETS = (
    _("Behind the mist"),
    _("The brigands are the ferryman's sons. They want the torc back **before** the next moon."),
)


class Sample(SampleCampaign[talamh.Rulebook]):
    game, title, heroes, scenario_titles = "talamh", _("The mists of Navel"), HEROES, SCENARIOS

    def pick_subject(self, sheet: Sheet) -> str:
        return f"skill.{self._favourite(sheet)}"

    def follow_up(self, character: Character, receipt: ledger.Receipt) -> None:
        facts = receipt.entry.facts
        test = talamh.Test(facts["subject"], Grade(facts["grade"]), facts["quality"])
        if test.grade.succeeded and self.chance.random() < 0.2:
            roll = partial(
                talamh.heroic_roll, book=self.book, test=test, trait=facts["trait"], dice=self.dice
            )
            self.write(character, roll, about_id=receipt.entry.pk)

    def points(self) -> Points:
        return {trait: self.chance.randint(2, 7) for trait in self.book.traits}

    def spend(self, character: Character, scenario_id: int) -> None:
        for _try in range(4):
            self.write(character, self._raise_one, scenario_id=scenario_id)

    def set_the_scene(self) -> None:
        first, second, *_others = self.party
        self.write(first, partial(talamh.hurt, book=self.book, amount=2))
        half = -(-store.load_sheet(second.pk).stat(talamh.HIT_POINTS) // 2)
        self.write(second, partial(talamh.hurt, book=self.book, amount=half))
        brigand = Typed("Spear 55, Dodge 40, Notice 35", armour="leather")
        self.add_npc(gettext("Brigand"), tactics_of(self.game).quick_npc(self.book, brigand), 3)
        self.add_page(*map(str, RUMOURS), shared=True)
        self.add_page(*map(str, SECRETS), shared=False)

    def more_skills(self, sheet: Sheet, wanted: int) -> Iterable[ledger.Act]:
        for number in range(1, wanted - len(sheet.skills) + 1):
            name = gettext("Lore %(number)s") % {"number": number}
            trait = self.chance.choice(list(self.book.traits))
            yield partial(talamh.name_skill, book=self.book, name=name, trait=trait)

    def _favourite(self, sheet: Sheet) -> str:
        keys = sorted(key for key in sheet.skills if key not in self.book.mystic_skills)
        return self.chance.choices(keys, [sheet.skills[key].value ** 4 + 1 for key in keys])[0]

    def _raise_one(self, sheet: Sheet) -> Outcome:
        richest = max(self.book.traits, key=lambda trait: sheet.stat(f"trait.{trait}"))
        theirs = {
            key: skill
            for key, skill in sheet.skills.items()
            if talamh.trait_of(sheet, self.book, key) == richest
        }
        key = self._favourite(Sheet(skills=theirs))
        return talamh.raise_skill(sheet, self.book, key, self.dice)
