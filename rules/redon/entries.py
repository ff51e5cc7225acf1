"""The shapes of the entries in R.E.D.O.N.'s rulebook. The files of data/ explain them."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from rules import rulebook
from rules.rulebook import Content, DiceText, FormulaText, Named
from rules.text import Text

Percent = Annotated[int, Field(ge=0, le=100)]


class Described(Named):
    description: Text | None = None


class Characteristic(Described):
    short: Text
    major: bool
    dice: DiceText


class Difficulty(rulebook.Difficulty):
    divisor: PositiveInt = 1

    @property
    def fraction(self) -> str:
        return {1: "", 2: "½", 3: "⅓"}.get(self.divisor, f"÷{self.divisor}")


class Skill(rulebook.Skill):
    quality: str
    die: Literal[20, 100]


class Save(Described):
    taken: Percent


class Group(Named):
    attack: FormulaText
    parry: FormulaText
    hit_points: FormulaText
    hit_die: DiceText
    saves: Mapping[str, Annotated[tuple[NonNegativeInt, ...], Field(min_length=1)]]
    purse: DiceText
    kit: tuple[str, ...] = ()


class Origin(Named):
    """What a race and a métier may both give."""

    saves: Mapping[str, int] = {}
    natural_protection: NonNegativeInt = 0
    magic_resistance: Percent = 0


class Race(Origin):
    height: PositiveInt
    given_names: tuple[str, ...] = Field(min_length=1)
    modifiers: Mapping[str, int] = {}  # To the qualities, at creation.
    special: bool = False  # Playable only if the GM agrees.
    hit_die_bonus: NonNegativeInt = 0
    strength_percent: PositiveInt = 100  # Of the usual damage bonus.


class Profession(Origin):
    group: str
    needs: Mapping[str, PositiveInt] = {}
    races: tuple[str, ...] = ()  # Empty: any.
    skills: tuple[str, ...] = ()
    techniques: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()


class Weapon(Content):
    damage: DiceText
    melee: bool = True
    natural: bool = False  # Part of the body: it is neither dropped nor broken.
    parry: int = 0  # To its wielder's Parade.
    technique: str | None = None  # Whose specialists get more out of it.
    blade_save: PositiveInt | None = None  # Set on fencing blades alone.


class Missile(Content):
    table: str
    metres: tuple[PositiveInt, ...] = Field(min_length=1)
    thrown: bool  # Force then adds to its damage.


class Armour(Content):
    protection: NonNegativeInt
    covers: Literal["body", "head", "arm"] = "body"  # Only the best on each part protects.
    handicap: NonNegativeInt = 0  # Off Adresse.
    burden: str | None = None


class Item(rulebook.Item):
    material: str
    magic: bool = False
    magic_resistance: Percent = 0
    weapon: Weapon | None = None
    missile: Missile | None = None
    armour: Armour | None = None


class Material(Named):
    saves: Mapping[str, NonNegativeInt]
    brittle: bool = False


class MissileTable(Named):
    penalties: Mapping[str, Mapping[str, NonNegativeInt]]


class Movement(Named):
    modifier: int


class Fumble(Named):
    totals: tuple[int, ...] = ()
    effect: Literal["break", "fall", "stumble", "wound", "drop"]


class Burden(Named):
    strength: NonNegativeInt
    dexterity: NonNegativeInt


class Condition(Named):
    attack: int = 0
    parry: int = 0
    damage: DiceText | None = None


class Technique(Described):
    speciality: bool = False
    weapon: str | None = None


class Strike(Named):
    attack: int
    damage: DiceText
    most: PositiveInt
    opening: NonNegativeInt = 0


class Combination(Named):
    strikes: tuple[str, ...] = Field(min_length=2)
    mastery: FormulaText  # Over the qualities and `level`.


class Hardship(Named):
    safe: FormulaText
    every: PositiveInt
    penalty: NonNegativeInt
    damage: DiceText
    ends_on_failure: bool = False


class Creature(Described):
    group: str
    level: PositiveInt = 1
    race: str | None = None
    profession: str | None = None
    characteristics: Mapping[str, PositiveInt] = {}
    scores: Mapping[str, NonNegativeInt] = {}  # By subject.
    items: tuple[str, ...] = ()
    techniques: tuple[str, ...] = ()
