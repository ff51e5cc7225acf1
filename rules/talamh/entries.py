"""The shapes of the entries in Talamh's rulebook."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from rules import rulebook
from rules.rulebook import (
    Amount,
    CharacteristicDice,
    CoinKey,
    Content,
    FormulaText,
    ItemKey,
    Money,
    Named,
    PurseDice,
    SkillKey,
    Source,
    WishedItem,
    WishedSkill,
)
from rules.shapes import among
from rules.text import Text

TraitKey = Annotated[str, among("traits")]


class Described(Named):
    description: Text


class Characteristic(Described):
    short: Text
    dice: CharacteristicDice


class Trait(Described):
    start: FormulaText


class Grant(Content):
    """What mastering a skill gives a new character: all of `items`, and one of `choices`."""

    source: Source = Source.HOUSE
    items: Mapping[ItemKey, Amount] = {}  # Each with its quantity.
    choices: tuple[ItemKey, ...] = ()


class Skill(rulebook.Skill):
    trait: TraitKey
    base: FormulaText
    environment: Annotated[str, among("environments")] | None = None  # Set on mystic skills alone.
    combat: bool = False
    grant: Grant | None = None


class Weapon(Content):
    skill: SkillKey
    damage: Amount
    range: PositiveInt | None = None  # In metres; None for a melee weapon.
    two_handed: bool = False  # It leaves no hand for a shield.


class Item(rulebook.Item):
    metal: Literal["bronze", "steel"] | None = None
    nobles_only: bool = False
    weapon: Weapon | None = None
    ammunition_for: SkillKey | None = None  # The skill that shoots it.
    armour: PositiveInt | None = None  # Taken off the damage of each hit.
    covers: Literal["body", "head"] = "body"  # Only the best armour on each part counts.
    shield: PositiveInt | None = None  # Its rating, a penalty to missiles.

    @property
    def martial(self) -> bool:
        return bool(self.weapon or self.ammunition_for or self.armour or self.shield)


class People(Described):
    starts_with_steel: bool
    given_names: tuple[str, ...] = Field(min_length=1)
    clans: tuple[str, ...] = Field(min_length=1)  # Suggestions: a clan is free text.


class SocialClass(Described):
    purse: PurseDice
    coin: CoinKey  # The one that the purse is counted in.
    keeps: Money  # At most, after creation.
    clothes: ItemKey
    noble: bool = False
    owns_nothing: bool = False


class Wound(Described):
    lost: int = Field(ge=0, le=100)  # From this percentage of hit points lost.
    penalty: int = Field(le=0)


class Archetype(Described):
    """A calling that suggestions follow. Each list runs from most to least wanted."""

    characteristics: tuple[Annotated[str, among("characteristics", wish=True)], ...]
    skills: tuple[WishedSkill, ...]
    gear: tuple[WishedItem, ...]
    classes: tuple[
        Annotated[str, among("classes", wish=True)], ...
    ]  # Those in which a random character may have this calling.
