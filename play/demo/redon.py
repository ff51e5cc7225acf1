"""The sample R.E.D.O.N. campaign."""

from collections.abc import Iterable
from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from play.demo.sample import SampleCampaign
from play.fights.games import tactics_of
from rules import gear, redon
from rules.outcome import Outcome
from rules.redon import keys
from rules.sheet import Sheet
from sheets import ledger, store
from sheets.games import Points
from sheets.models import Character

HEROES = [
    (
        "Ulrich",
        _("Ulrich once threw an axe at a goblin **twelve metres** away. It is twenty by now."),
    ),
    ("Voltrax", _("Voltrax has been struck by lightning, and has carried spare clothes since.")),
    ("Isaure", _("Isaure won half a map at dice, and is looking for the other loser.")),
    ("Ysolde", _("Ysolde left her order with its blessing and, by mistake, its only key.")),
    ("Pipo", _("Pipo has never stolen anything. Things simply prefer his pockets.")),
    ("Myrina", _("Myrina's sister stands in a garden, in stone. Myrina has bought a mirror.")),
]

SCENARIOS = [_("Goblins at the mill"), _("The sulphur stair"), _("The garden of statues")]

RUMOURS = (
    _("What they say at the inn"),
    _("- The sculptor has never bought any stone.\n- No bird sings on the far side of the wall."),
)
SECRETS = (
    _("Behind the wall"),
    _("The goblins bring the Medusa her visitors. She wants a cure **more** than another statue."),
)


class Sample(SampleCampaign[redon.Rulebook]):
    game, title, heroes, scenario_titles = "redon", _("The roads of Ilvanir"), HEROES, SCENARIOS

    def pick_subject(self, sheet: Sheet) -> str:
        qualities = [keys.CHARACTERISTIC + key for key in self.book.characteristics]
        saves = [keys.SAVE + key for key in self.book.saves]
        if self.chance.random() < 0.5:
            return keys.SKILL + self._favourite(sheet, sorted(self.book.skills))
        return self.chance.choice([*qualities, *saves, keys.ATTACK, keys.PARRY])

    def points(self) -> Points:
        return {keys.EXPERIENCE: self.chance.randint(11, 18) * 10}

    def spend(self, character: Character, scenario_id: int) -> None:
        """After ten years there are dozens of levels to take, so at most three at once."""
        for _level in range(3):
            if redon.level_offer(store.load_sheet(character.pk), self.book).obstacle:
                return
            choice = self.chance.choice([keys.ATTACK, keys.PARRY])
            level = partial(redon.gain_level, book=self.book, choice=choice, dice=self.dice)
            for act in (level, self._raise_one, self._raise_one):
                self.write(character, act, scenario_id=scenario_id)

    def set_the_scene(self) -> None:
        book, dice = self.book, self.dice
        first, second, third, fourth, *_others = self.party
        self.write(first, lambda sheet: gear.add(sheet, book, "throwing_axe", "", 2))
        self.write(first, partial(redon.hurt, book=book, amount=9))
        self.write(second, lambda sheet: redon.save_objects(sheet, book, "lightning", None, dice))
        self.write(second, partial(redon.hurt, book=book, amount=4))
        self.write(third, partial(redon.hunt, book=book, modifier=0, dice=dice))
        thirst = partial(redon.start_hardship, book=book, key="thirst", now=self.campaign.clock)
        self.write(fourth, thirst)
        ready = partial(tactics_of(self.game).random_npc, book, dice)
        self.add_npc("", ready("creature.goblin"), 3)
        for key in ("medusa", "gladiator", "duellist"):
            self.add_npc("", ready(f"creature.{key}"), in_scene=False)
        self.add_page(*map(str, RUMOURS), shared=True)
        self.add_page(*map(str, SECRETS), shared=False)

    def more_skills(self, sheet: Sheet, wanted: int) -> Iterable[ledger.Act]:
        for number in range(1, wanted - len(sheet.skills) + 1):
            name = gettext("Lore %(number)s") % {"number": number}
            quality = self.chance.choice(list(self.book.characteristics))
            yield partial(redon.name_skill, book=self.book, name=name, quality=quality)

    def _favourite(self, sheet: Sheet, among: list[str]) -> str:
        return self.chance.choices(among, [sheet.skills[key].value ** 3 for key in among])[0]

    def _raise_one(self, sheet: Sheet) -> Outcome:
        able = [key for key in self.book.skills if not redon.rank_obstacle(sheet, self.book, key)]
        return redon.raise_aptitude(sheet, self.book, self._favourite(sheet, able))
