"""What each game says of its numbers: how they are grouped, and which are worth a chart."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.utils.module_loading import import_string


class Total(NamedTuple):
    """A number that the sheet shows and does not store."""

    label: str
    terms: Mapping[str, int]  # A factor for each stat that it adds up.


class Group(NamedTuple):
    title: str
    marks: Mapping[str, str]  # By the key of a stat or a total: its colour's class, or "".
    charted: bool = False


class Layout(NamedTuple):
    groups: Sequence[Group]  # Stats that are in none are listed last.
    totals: Mapping[str, Total]


@cache
def layout_of(game: str) -> Callable[[Any], Layout]:
    layout: Callable[[Any], Layout] = import_string(f"sheets.memory.games.{game}.layout")
    return layout
