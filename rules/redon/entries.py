"""The shapes of the entries in R.E.D.O.N.'s rulebook. The files of data/ explain them."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import Field, NonNegativeInt, PositiveInt

from rules import rulebook
from rules.rulebook import (
    LARGE,
    Amount,
    CharacteristicDice,
    CharacteristicKey,
    Content,
    FormulaText,
    ItemKey,
    Named,
    PurseDice,
    Score,
    Time,
    WishedItem,
    WishedSkill,
)
from rules.shapes import Complete, among
from rules.text import Text

K = TypeVar("K")
V = TypeVar("V")
# On a D20. Small enough that all those of one roll add up to a modifier that the engine takes.
Modifier = Annotated[int, Field(ge=-30, le=30)]
Points = Annotated[int, Field(ge=0, le=30)]
Percent = Annotated[int, Field(ge=0, le=100)]
GroupKey = Annotated[str, among("groups")]
RaceKey = Annotated[str, among("races")]
SaveKey = Annotated[str, among("saves", wish=True)]
TechniqueKey = Annotated[str, among("techniques")]
Full = Annotated[Mapping[K, V], Complete(), Field(min_length=1)]
Scored = Annotated[str, among("derived")]


class Described(Named):
    description: Text | None = None


class Characteristic(Described):
    short: Text
    major: bool
    dice: CharacteristicDice


class Difficulty(rulebook.Difficulty):
    modifier: Modifier
    divisor: PositiveInt = 1

    @property
    def fraction(self) -> str:
        return {1: "", 2: "½", 3: "⅓"}.get(self.divisor, f"÷{self.divisor}")


class Skill(rulebook.Skill):
    quality: CharacteristicKey
    die: Literal[20, 100]


class Save(Described):
    taken: Percent


class Group(Named):
    attack: FormulaText
    parry: FormulaText
    hit_points: FormulaText
    hit_die: Amount
    saves: Full[SaveKey, Annotated[tuple[NonNegativeInt, ...], Field(min_length=1)]]
    purse: PurseDice
    kit: tuple[WishedItem, ...] = ()


class Origin(Named):
    """What a race and a métier may both give."""

    saves: Mapping[SaveKey, int] = {}
    natural_protection: NonNegativeInt = 0
    magic_resistance: Percent = 0


class Race(Origin):
    height: PositiveInt
    given_names: tuple[str, ...] = Field(min_length=1)
    modifiers: Mapping[
        Annotated[str, among("characteristics", wish=True)], Annotated[int, Field(ge=-20, le=20)]
    ] = {}  # To the qualities, at creation.
    special: bool = False  # Playable only if the GM agrees.
    hit_die_bonus: NonNegativeInt = 0
    strength_percent: PositiveInt = 100  # Of the usual damage bonus.


class Profession(Origin):
    group: GroupKey
    needs: Mapping[Annotated[str, among("characteristics", wish=True)], Score] = {}
    races: tuple[RaceKey, ...] = ()  # Empty: any.
    skills: tuple[WishedSkill, ...] = ()
    techniques: tuple[TechniqueKey, ...] = ()
    weapons: tuple[WishedItem, ...] = ()


class Weapon(Content):
    damage: Amount
    melee: bool = True
    natural: bool = False  # Part of the body: it is neither dropped nor broken.
    parry: Modifier = 0  # To its wielder's Parade.
    technique: TechniqueKey | None = None  # Whose specialists get more out of it.
    blade_save: PositiveInt | None = None  # Set on fencing blades alone.


class Missile(Content):
    table: Annotated[str, among("missile_tables")]
    metres: tuple[PositiveInt, ...] = Field(min_length=1, max_length=5)
    thrown: bool  # Force then adds to its damage.


class Armour(Content):
    protection: NonNegativeInt
    covers: Literal["body", "head", "arm"] = "body"  # Only the best on each part protects.
    handicap: Points = 0  # Off Adresse.
    burden: Annotated[str, among("burdens")] | None = None


class Item(rulebook.Item):
    material: Annotated[str, among("materials")]
    magic: bool = False
    magic_resistance: Percent = 0
    weapon: Weapon | None = None
    missile: Missile | None = None
    armour: Armour | None = None


class Material(Named):
    saves: Full[Annotated[str, among("threats", wish=True)], NonNegativeInt]
    brittle: bool = False


class MissileTable(Named):
    penalties: Mapping[
        Annotated[str, among("ranges")],
        Full[Annotated[str, among("sizes", wish=True)], Points],
    ] = Field(min_length=1)


class Movement(Named):
    modifier: Modifier


class Fumble(Named):
    totals: tuple[int, ...] = ()
    effect: Literal["break", "fall", "stumble", "wound", "drop"]


class Burden(Named):
    strength: Points
    dexterity: Points


class Condition(Named):
    attack: Modifier = 0
    parry: Modifier = 0
    damage: Amount | None = None


class Technique(Described):
    speciality: bool = False
    weapon: ItemKey | None = None


class Strike(Named):
    attack: Modifier
    damage: Amount
    most: PositiveInt
    opening: Points = 0


class Combination(Named):
    strikes: tuple[Annotated[str, among("strikes")], ...] = Field(min_length=2, max_length=10)
    mastery: Annotated[FormulaText, among(also=("level",))]  # Over the qualities and `level`.


class Hardship(Named):
    safe: Time
    every: int = Field(ge=10, le=LARGE)
    penalty: Points
    damage: Amount
    ends_on_failure: bool = False


class Creature(Described):
    group: GroupKey
    level: PositiveInt = 1
    race: RaceKey | None = None
    profession: Annotated[str, among("professions")] | None = None
    characteristics: Mapping[Annotated[str, among("characteristics", wish=True)], Score] = {}
    scores: Mapping[Scored, NonNegativeInt] = {}  # By subject.
    items: tuple[WishedItem, ...] = ()
    techniques: tuple[TechniqueKey, ...] = ()
