"""The shapes of the entries in the OGL rulebook. The files in data/ explain the fields."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from rules import rulebook
from rules.clock import DAY
from rules.refusal import Refusal, _
from rules.rulebook import (
    Amount,
    CharacteristicDice,
    CharacteristicKey,
    Content,
    DiceText,
    FormulaText,
    Large,
    Named,
    PositiveAmount,
    PurseDice,
    Score,
    SkillKey,
    Time,
    WishedItem,
    WishedSkill,
)
from rules.shapes import Minutes, Within, among
from rules.text import Text

Hindrance = Literal["armour", "load", "leg", "arm"]
VECTORS = {
    "disease": ("touch", "contamination", "airborne"),
    "poison": ("swallowed", "smeared", "inhaled"),
}
MAX_POTENCY = 100
MAX_MAGICAL_POTENCY = 500
MAX_DELAY = 3650 * DAY

LocationKey = Annotated[str, among("locations")]
SkillOrFamily = Annotated[str, among("families", "skills")]


class Described(Named):
    description: Text


class Characteristic(Described):
    short: Text
    dice: CharacteristicDice
    ordinary: Score  # For an NPC who is given no other.
    physical: bool = False  # Its tests suffer from a load.
    fixed: bool = False  # No improvement raises it.


class Skill(rulebook.Skill):
    kind: Literal["basic", "variant", "close", "ranged", "advanced"] = "advanced"
    base: FormulaText
    hindered_by: tuple[Hindrance, ...] = ()
    practised: bool = True
    researched: bool = False
    magical: bool = False
    family: Annotated[str, among("families")] | None = None
    variant_of: SkillKey | None = None  # Shares that skill's gains, and has no row on a sheet.
    opposed_by: SkillKey | None = None
    seconds: Large | None = None  # What a test normally takes, where the book says.


class Family(Skill):
    specialities: Mapping[str, Text] = {}


class Spell(Named):
    description: Text | None = None
    skill: SkillKey
    cost: NonNegativeInt


class Pick(Content):
    count: int = Field(ge=1, le=10)
    bonus: NonNegativeInt = 0
    options: tuple[SkillOrFamily, ...] = Field(min_length=1)


class Training(Named):
    bonuses: Mapping[WishedSkill, PositiveInt] = {}
    advanced: tuple[WishedSkill, ...] = ()
    picks: tuple[Pick, ...] = Field(default=(), max_length=8)


class Background(Training):
    description: Text
    purse: PurseDice


class Profession(Training):
    backgrounds: tuple[Annotated[str, among("backgrounds", wish=True)], ...]


class Rank(Named):
    age: PositiveInt
    points: NonNegativeInt
    cap: PositiveInt  # On the free points of one skill.
    characteristic_points: Annotated[DiceText, Within(0, 99)]
    purses: int = Field(ge=1, le=20)
    hero_points: NonNegativeInt


class Use(Content):
    skill: SkillKey
    damage: Amount
    strength: NonNegativeInt = 0
    dexterity: NonNegativeInt = 0
    range: PositiveInt | None = None  # In metres; None in close combat.
    load: NonNegativeInt = 0
    thrown: bool = False
    impales: bool = False


class Item(rulebook.Item):
    enc: NonNegativeInt = 0
    carried: bool = True
    innate: bool = False  # Anyone can fight with it, without owning it.
    uses: Mapping[str, Use] = {}
    armour_points: NonNegativeInt = 0  # A weapon's own, or those that a piece of armour gives.
    hit_points: NonNegativeInt = 0
    parries_missiles: bool = False
    covers: tuple[LocationKey, ...] = ()


class Location(Named):
    beast_name: Text
    part: Literal["leg", "arm", "vital"]
    up_to: int = Field(ge=1, le=20)
    extra: int


class Haste(rulebook.Difficulty):
    time: int = Field(ge=0, le=10_000)


class Situation(rulebook.Difficulty):
    applies: tuple[
        Annotated[str, among("families", "skills", also=("close", "ranged"), wish=True)], ...
    ]


class Action(Described):
    provokes: bool = False  # A free attack from a foe within reach.


class Taming(Named):
    needs: Mapping[SkillKey, PositiveInt]


class Light(Named):
    sight: int
    close: int
    ranged: int
    slows: PositiveInt


class Lamp(Named):
    radius: PositiveInt


class Terrain(Named):
    cut: int = Field(ge=0, le=99)


class Fatigue(Named):
    penalty: int
    metres: NonNegativeInt = 0
    slows: PositiveInt = 1
    strike_rank: int = 0
    dexterity: int = 0
    collapse: int | None = None
    out_for: PositiveAmount = "1"


class Activity(Named):
    skill: SkillKey | None = None
    modifier: int = 0
    first: Time | None = None
    every: Time


class Need(Named):
    onsets: tuple[Annotated[FormulaText, Within(1, 10_000)], ...] = Field(min_length=1)


class Harm(Named):
    damage: Amount


class Object(Named):
    armour_points: NonNegativeInt
    hit_points: PositiveInt
    force: int | None = None


class Affliction(Named):
    description: Text | None = None
    kind: Literal["disease", "poison"]
    magical: bool = False
    vector: Annotated[
        str, among(also=(*VECTORS["disease"], *VECTORS["poison"]))
    ]  # One of its kind's VECTORS.
    delay: Annotated[int, Minutes()] = Field(ge=0, le=MAX_DELAY)
    potency: int = Field(ge=10, le=MAX_MAGICAL_POTENCY)
    duration: Annotated[int, Minutes()] = Field(
        default=60, ge=1, le=MAX_DELAY
    )  # Of a poison's effect.
    damage: Amount | None = None
    location: LocationKey | None = None
    drain: Mapping[CharacteristicKey, NonNegativeInt] = {}  # An override takes one away with 0.
    penalty: int = Field(default=0, ge=0, le=100)
    condition: Literal["asleep", "paralysed", "hallucinating"] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.vector not in VECTORS[self.kind]:
            raise Refusal(_("A disease and a poison are not caught in the same ways."))
        if self.potency > MAX_POTENCY and not self.magical:
            raise Refusal(_("Only magic has a potency above %(limit)s."), limit=MAX_POTENCY)
        if self.kind == "disease" and not self.delay:
            raise Refusal(_("A disease needs a delay."))
        return self


class Creature(Described):
    characteristics: Mapping[Annotated[str, among("characteristics", wish=True)], PositiveInt]
    skills: Mapping[WishedSkill, NonNegativeInt] = {}
    items: tuple[WishedItem, ...] = ()
    spells: tuple[Annotated[str, among("spells", wish=True)], ...] = ()
    movement: PositiveInt | None = None
    natural_armour: NonNegativeInt = 0
    four_legged: bool = False
    sight: int = Field(default=0, ge=0, le=2)
    carries: Annotated[str, among("afflictions")] | None = None
