"""The content that every game has, and how a campaign's overrides are laid over it."""

import tomllib
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from rules import dice, formula
from rules.text import Text


class Source(StrEnum):
    BOOK = "book"
    RULING = "ruling"  # The book is unclear and we chose.
    HOUSE = "house"  # We do not hold that page, so we supply a default.


def _dice_text(text: str) -> str:
    return str(dice.parse(text))


DiceText = Annotated[str, AfterValidator(_dice_text)]
FormulaText = Annotated[
    formula.Formula,
    PlainValidator(lambda text: formula.parse(str(text))),
    PlainSerializer(formula.Formula.__str__),
]


class Content(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Named(Content):
    name: Text
    source: Source  # Of the entry itself.
    figures: Source = Source.HOUSE  # Of its numbers: the book may name an item and not price it.


class Coin(Named):
    short: Text
    worth: int = Field(ge=1)  # In the smallest coin.


class Difficulty(Named):
    modifier: int

    @property
    def fraction(self) -> str:
        """Such as "½", for one that divides the score."""
        return ""


class Skill(Named):
    description: Text


class Item(Named):
    category: str
    price: int | None = Field(default=None, ge=0)  # In the smallest coin; None: not for sale.
    description: Text | None = None


class Rulebook(Content):
    """Each mapping goes from a stable key to its entry, in display order."""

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

    def _expect(self, owner: str, **references: Iterable[str | None]) -> None:
        """For validators: each keyword is a table, with keys that must be in it."""
        for table, keys in references.items():
            for key in keys:
                if key is not None and key not in getattr(self, table):
                    raise ValueError(f"{owner} refers to “{key}”, which is not among the {table}.")


Book = TypeVar("Book", bound=Rulebook)


class Loader(Generic[Book]):
    """Makes a game's rulebook from the TOML files of a folder, which it reads once."""

    def __init__(self, model: type[Book], folder: Path) -> None:
        self._model, self._folder = model, folder

    def __call__(self, overrides: Mapping[str, Any] | None = None) -> Book:
        """Overrides that do not fit raise pydantic's ValidationError, a ValueError."""
        if not overrides:
            return self._stock
        return self._model.model_validate(overlay(self._content, overrides))

    @cached_property
    def _stock(self) -> Book:
        return self._model.model_validate(self._content)

    @cached_property
    def _content(self) -> dict[str, Any]:
        content: dict[str, Any] = {}
        for path in sorted(self._folder.glob("*.toml")):
            content = overlay(content, tomllib.loads(path.read_text(encoding="utf-8")))
        return content


def overlay(stock: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Merge key by key, at any depth."""
    merged = dict(stock)
    for key, value in overrides.items():
        nested = isinstance(value, Mapping) and isinstance(stock.get(key), Mapping)
        merged[key] = overlay(stock[key], value) if nested else value
    return merged
