"""The content that every game has, and how a campaign's overrides are laid over it."""

import tomllib
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from rules.text import Text


class Source(StrEnum):
    BOOK = "book"
    RULING = "ruling"  # The book is unclear and we chose.
    HOUSE = "house"  # We do not hold that page, so we supply a default.


class Content(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Named(Content):
    name: Text
    source: Source


class Coin(Named):
    short: Text
    worth: int = Field(ge=1)  # In the smallest coin.


class Difficulty(Named):
    modifier: int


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


def read_folder(folder: Path) -> dict[str, Any]:
    content: dict[str, Any] = {}
    for path in sorted(folder.glob("*.toml")):
        content = overlay(content, tomllib.loads(path.read_text(encoding="utf-8")))
    return content


def overlay(stock: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Merge key by key, at any depth."""
    merged = dict(stock)
    for key, value in overrides.items():
        nested = isinstance(value, Mapping) and isinstance(stock.get(key), Mapping)
        merged[key] = overlay(stock[key], value) if nested else value
    return merged
