"""The content that every game has, and how a campaign's overrides are laid over it."""

import re
import tomllib
from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from rules import dice, formula, soundness
from rules.overrides import ORDER, REMOVED, Overrides, check_form, overlay, patched
from rules.refusal import Refusal, _
from rules.shapes import Is, Within, among, fields_of
from rules.sheet import MAX_VALUE
from rules.soundness import Place, Unsound
from rules.tables import Thinned
from rules.text import Text, fold

MAX_ENTRIES = {"items": 20_000, "skills": 1_000, "characteristics": 20, "traits": 8, "coins": 12}
USUAL_MAX_ENTRIES = 300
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

    # A rulebook is built once per revision, so what is derived from it is cached by identity.
    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def own_skill_name(self, key: str, name: str) -> Text | str:
        """In full, for a skill that a player named."""
        return name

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
        return words | {key: entry.short for key, entry in vars(self)["characteristics"].items()}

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


Book = TypeVar("Book", bound=Rulebook)


class Loader(Generic[Book]):
    """Makes a game's rulebook from the TOML files of a folder, which it reads once."""

    def __init__(self, model: type[Book], folder: Path) -> None:
        self._model, self._folder = model, folder

    def __call__(self, overrides: Overrides | None = None) -> Book:
        """Overrides that do not fit raise a ValueError: `Unsound`, or pydantic's own."""
        return self._build(overrides) if overrides else self._stock

    @cached_property
    def _stock(self) -> Book:
        return self._build({})

    @cached_property
    def _content(self) -> dict[str, Any]:
        content: dict[str, Any] = {}
        for path in sorted(self._folder.glob("*.toml")):
            content = overlay(content, tomllib.loads(path.read_text(encoding="utf-8")))
        return content

    def _build(self, overrides: Overrides) -> Book:
        check_form(overrides)
        changes = {name: part for name, part in overrides.items() if name not in (REMOVED, ORDER)}
        book = self._model.model_validate(patched(self._content, changes))
        soundness.check(book)
        removed, order = overrides.get(REMOVED, {}), overrides.get(ORDER, {})
        for table, shape in fields_of(self._model).items():
            if shape.kind == "map":
                arranged = self._arranged(book, table, removed.get(table, {}), order.get(table, []))
                vars(book)[table] = arranged
        if removed:
            soundness.drop_wishes(book)
            soundness.check_offered(book)
        book.check()
        return book

    def _arranged(
        self, book: Book, table: str, removed: Mapping[str, bool], order: list[str]
    ) -> Mapping[str, Named]:
        entries: Mapping[str, Named] = getattr(book, table)
        stock = self._content[table].keys()
        if table in book.CLOSED and (removed or order or entries.keys() != stock):
            message = _("The entries of this table can be changed, but not added or removed.")
            raise Unsound(Place(table), Refusal(message))
        for key in removed.keys() & book.ESSENTIAL.get(table, ()):
            message = _("%(name)s cannot be removed: the game’s own procedures use it.")
            raise Unsound(Place(table, key), Refusal(message, name=entries[key].name))
        if lost := stock - entries.keys():
            raise Unsound(Place(table), Refusal(_("“%(name)s” is missing."), name=min(lost)))
        for key in entries.keys() - stock:
            if not re.fullmatch(r"[\w-]{1,40}", key):  # It becomes part of a stat's key.
                message = _("“%(name)s” must be 1 to 40 letters, digits, dashes or underscores.")
                raise Unsound(Place(table, key), Refusal(message, name=key))
        if order:
            entries = {key: entries[key] for key in (*order, *entries) if key in entries}
        entries = Thinned(entries, removed) if removed else entries
        limit = MAX_ENTRIES.get(table, USUAL_MAX_ENTRIES)
        if not 1 <= len(entries) <= limit:
            message = _("This table holds from 1 to %(limit)s entries.")
            raise Unsound(Place(table), Refusal(message, limit=limit))
        return entries
