"""What each game says of its numbers: how they are grouped, and which are worth a chart."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.utils.module_loading import import_string

from rules.sheet import Sheet


class Total(NamedTuple):
    """A number that the sheet shows and does not store."""

    label: str
    terms: Mapping[str, int]  # A factor for each stat that it adds up.


class Derived(NamedTuple):
    """A number that the rules work out from the whole sheet."""

    label: str
    on: Callable[[Sheet], int]
    scale: Sequence[str] = ()  # For a value such as "1D4": all of them, of which `on` is an index.


class Group(NamedTuple):
    title: str
    marks: Mapping[str, str]  # By the key of a stat or a total: its colour's class, or "".
    charted: bool = False


class Layout(NamedTuple):
    groups: Sequence[Group]  # Stats that are in none are listed last.
    totals: Mapping[str, Total]
    # Those that a sheet has: by the title of their section, then by a key that no stat has.
    derived: Callable[[Sheet], Mapping[str, Mapping[str, Derived]]] = lambda sheet: {}


@cache
def layout_of(game: str) -> Callable[[Any], Layout]:
    layout: Callable[[Any], Layout] = import_string(f"sheets.memory.games.{game}.layout")
    return layout
