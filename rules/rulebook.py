"""The content that every game has."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from rules import dice, formula
from rules.refusal import Refusal, _
from rules.shapes import Is, Within, among
from rules.sheet import MAX_VALUE
from rules.soundness import Place, Unsound
from rules.text import Text, fold

LARGE = 1_000_000


class Source(StrEnum):
    BOOK = "book"
    RULING = "ruling"  # The book is unclear and we chose.
    HOUSE = "house"  # We do not hold that page, so we supply a default.


def _dice_text(text: str) -> str:
    return str(dice.parse(text))


DiceText = Annotated[str, AfterValidator(_dice_text), Is("dice")]
FormulaText = Annotated[
    formula.Formula,
    PlainValidator(lambda text: formula.parse(str(text))),
    PlainSerializer(formula.Formula.__str__),
]
Amount = Annotated[DiceText, Within(0)]
PositiveAmount = Annotated[DiceText, Within(1)]
CharacteristicDice = Annotated[DiceText, Within(1, 99)]
PurseDice = Annotated[DiceText, Within(0, 10_000)]
Time = Annotated[FormulaText, Within(1, LARGE)]
Large = Annotated[int, Field(ge=1, le=LARGE)]
Money = Annotated[int, Field(ge=0, le=MAX_VALUE), Is("money")]  # In the smallest coin.
Score = Annotated[int, Field(ge=1, le=99)]  # Of a characteristic.

CharacteristicKey = Annotated[str, among("characteristics")]
CoinKey = Annotated[str, among("coins")]
ItemKey = Annotated[str, among("items")]
SkillKey = Annotated[str, among("skills")]
WishedItem = Annotated[str, among("items", wish=True)]
WishedSkill = Annotated[str, among("skills", wish=True)]


class Content(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Named(Content):
    name: Text
    source: Source  # Of the entry itself.
    figures: Source = Source.HOUSE  # Of its numbers: the book may name an item and not price it.


class Coin(Named):
    short: Text
    worth: int = Field(ge=1, le=10_000)  # In the smallest coin.


class Difficulty(Named):
    modifier: int

    @property
    def fraction(self) -> str:
        """Such as "½", for one that divides the score."""
        return ""


class Skill(Named):
    description: Text


class Item(Named):
    category: Annotated[str, among("categories")]
    price: Money | None = None  # None: not for sale.
    description: Text | None = None


class Rulebook(Content):
    """Each mapping goes from a stable key to its entry, in display order."""

    # Tables whose entries the engine knows one by one: none is added, removed or moved.
    CLOSED: ClassVar[tuple[str, ...]] = ()
    # Elsewhere, the entries that it names. They cannot be removed.
    ESSENTIAL: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # The tables whose entries a formula may name, each with the field that is then meant.
    FORMULAS: ClassVar[Mapping[str, str]] = {}

    coins: Mapping[str, Coin]
    difficulties: Mapping[str, Difficulty]
    skills: Mapping[str, Skill]
    categories: Mapping[str, Named]
    items: Mapping[str, Item]
    if TYPE_CHECKING:  # Each game declares its own, with a `name` and a `short`.
        characteristics: Mapping[str, Any]

    # A rulebook is built once per revision, so what is derived from it is cached by identity.
    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def own_skill_name(self, key: str, name: str) -> Text | str:
        """In full, for a skill that a player named."""
        return name

    def check_difficulty(self, key: str) -> None:
        if key not in self.difficulties:
            raise Refusal(_("There is no difficulty called “%(key)s”."), key=key)

    def formulas(self) -> dict[str, tuple[Text, formula.Formula]]:
        return {
            key: (entry.name, getattr(entry, field))
            for table, field in reversed(list(self.FORMULAS.items()))
            for key, entry in getattr(self, table).items()
        }

    @cached_property
    def terms(self) -> Mapping[str, Text]:
        """What a formula may name, and how a person writes it."""
        words = {key: name for key, (name, _formula) in self.formulas().items()}
        words["level"] = Text(fr="niveau", en="level")
        return words | {key: entry.short for key, entry in self.characteristics.items()}

    def term_keys(self, language: str) -> dict[str, str]:
        """By folded word. This language prevails, and an abbreviation over a name."""
        long = [(key, entry.name) for key, entry in self.characteristics.items()]
        words = [*self.terms.items(), *long, *self.terms.items()]
        codes = sorted(("fr", "en"), key=lambda code: code == language)
        return {fold(text(code)): key for code in codes for key, text in words}

    def check(self) -> None:
        """Raise `Unsound` if the engine could not play by it. A game adds its own conditions."""
        if all(coin.worth != 1 for coin in self.coins.values()):
            refusal = Refusal(_("One coin must be worth 1: purses and prices are counted in it."))
            raise Unsound(Place("coins", field="worth"), refusal)
        for language in ("fr", "en"):
            shorts = [fold(coin.short(language)) for coin in self.coins.values()]
            if len(set(shorts)) < len(shorts) or re.search(r"\d", "".join(shorts)):
                refusal = Refusal(_("Each coin needs an abbreviation of its own, with no digit."))
                raise Unsound(Place("coins", field="short"), refusal)
