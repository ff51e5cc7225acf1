"""The sample OGL d100 campaign."""

from collections.abc import Iterable
from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pages.keys import new_key
from pages.wording import say
from play.clock import passing
from play.demo.sample import SampleCampaign
from play.fights.games import Made
from rules import ogl
from rules.ogl import afflictions, edits, improvement, wounds
from rules.ogl.ailments import in_effect
from rules.ogl.keys import HERO_POINTS, IMPROVEMENT_ROLLS, SKILL
from rules.outcome import Outcome
from rules.sheet import Sheet
from sheets import ledger, store
from sheets.games import Points
from sheets.models import Character

HEROES = [
    (
        "Aldith",
        _(
            "Aldith carries a key that opens **nothing she has found yet**. Her brother sent it "
            "from the salt marshes, with no letter."
        ),
    ),
    ("Borel", _("Borel paid the toll at Heron Ford once, and has been arguing about it since.")),
    ("Ysane", _("Ysane counts the bells of every town. In the last one, one too many rang.")),
    ("Maugis", _("Maugis swears that he has never been lost: only early, somewhere else.")),
    ("Perrine", _("Perrine buried her name with her master, and has borrowed this one.")),
    ("Garin", _("Garin keeps a list of those who saved his life. He is running out of page.")),
]

SCENARIOS = [_("The toll at Heron Ford"), _("Salt and silver"), _("The bell under the marsh")]
RUMOURS = (
    _("What the carters say"),
    _("- Drink nothing drawn below the old chapel.\n- The bell rings only when the tide is out."),
)
SECRETS = (
    _("Under the marsh"),
    _("The smugglers ring the bell to keep people away. **Something else** has begun to answer."),
)
FEVER = "marsh_fever"


class Sample(SampleCampaign[ogl.Rulebook]):
    game, title, heroes, scenario_titles = "ogl", _("The salt road"), HEROES, SCENARIOS

    def pick_subject(self, sheet: Sheet) -> str:
        return SKILL + self._favourite(sheet)

    def points(self) -> Points:
        return {
            IMPROVEMENT_ROLLS: self.chance.randint(3, 4),
            HERO_POINTS: self.chance.randint(0, 1),
        }

    def spend(self, character: Character, scenario_id: int) -> None:
        for _roll in range(3):
            self.write(character, self._raise_one, scenario_id=scenario_id)

    def set_the_scene(self) -> None:
        first, second, *others = self.party
        self._spread_fever(others)
        self._wound(first, "chest", left=3)
        self._wound(second, "left_arm", left=-1)
        self._wound(second, "right_leg", left=2)
        self._add_creature("bandit", copies=3)
        self._add_creature("barrow_wight", in_scene=False)
        self.add_page(*map(str, RUMOURS), shared=True)
        self.add_page(*map(str, SECRETS), shared=False)

    def more_skills(self, sheet: Sheet, wanted: int) -> Iterable[ledger.Act]:
        for number in range(1, wanted - len(sheet.skills) + 1):
            name = gettext("Region %(number)s") % {"number": number}
            yield partial(edits.grant_skill, book=self.book, key="lore", name=name)

    def _spread_fever(self, characters: list[Character]) -> None:
        """The dice decide who resists, so it goes round until somebody has caught it."""
        inflict = partial(afflictions.inflict, book=self.book, key=FEVER, dice=self.dice)
        while True:
            character = self.chance.choice(characters)
            self.write(character, partial(inflict, now=self.campaign.clock))
            passing.let_pass(self.gm, self.campaign, self.book.afflictions[FEVER].delay, new_key())
            passing.resolve_all(self.gm, self.campaign, new_key(), self.dice)
            if in_effect(store.load_sheet(character.pk), self.book):
                return

    def _add_creature(self, key: str, copies: int = 0, in_scene: bool = True) -> None:
        made = Made(ogl.creature_sheet(self.book, key), {})
        self.add_npc(say(self.book.creatures[key].name), made, copies, in_scene)

    def _wound(self, character: Character, location: str, left: int) -> None:
        def blow(sheet: Sheet) -> Outcome:
            amount = max(1, ogl.body_of(sheet, self.book)[location].left - left)
            return wounds.hurt(sheet, self.book, location, amount, self.campaign.clock, self.dice)

        self.write(character, blow)

    def _favourite(self, sheet: Sheet) -> str:
        keys = sorted(sheet.skills.keys() - self.book.creation.everyone.keys())
        return self.chance.choices(keys, [sheet.skills[key].value ** 4 + 1 for key in keys])[0]

    def _raise_one(self, sheet: Sheet) -> Outcome:
        key = self._favourite(sheet)
        method = self.chance.choice(improvement.methods_for(self.book, key))
        return improvement.raise_skill(sheet, self.book, key, method, None, self.dice)
