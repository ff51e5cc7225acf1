"""What the journal, the log's filters and the dice charts ask of each game."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from django.utils.module_loading import import_string

from rules.sheet import Change


class Deed(NamedTuple):
    """One of a character's entries that changed the sheet, or was a critical or a fumble."""

    kind: str
    facts: dict[str, Any]
    changes: list[Change]


# What a character did under one heading of a recap, in a few words; "" for nothing.
Teller = Callable[[Sequence[Deed], Any], str]  # The second argument is the game's rulebook.


@dataclass(frozen=True)
class Chronicle:
    sides: int  # Of the die that tests are rolled on. A multiple of ten.
    die_purposes: Collection[str]  # Of the rolls that are one throw of that die.
    kinds: Mapping[str, Collection[str]]  # The game's own, by the key of a sort in `sorts`.
    recap: Callable[[], Sequence[tuple[str, Teller]]]  # By heading.


@cache
def chronicle_of(game: str) -> Chronicle:
    chronicle: Chronicle = import_string(f"play.journal.games.{game}.CHRONICLE")
    return chronicle
