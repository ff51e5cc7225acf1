"""How the inputs of a form are named and laid out."""

import re
from collections.abc import Mapping
from dataclasses import replace

from rules.shapes import MOST_PARTS, Shape

Typed = Mapping[str, str]  # By the name of each input.

LANGUAGES = ("fr", "en")
MARKS = ("source", "figures")  # They tell of the stock rulebook, and are not a GM's to set.


def fields(shape: Shape) -> dict[str, Shape]:
    """The name comes first, and the description last."""
    names = sorted(
        shape.fields, key=lambda name: (name == "description", name not in ("name", "short"))
    )
    return {name: shape.fields[name] for name in names if name not in MARKS}


def inside(path: str, name: object) -> str:
    return f"{path}.{name}" if path else str(name)


def is_line(shape: Shape) -> bool:
    """A list that is typed on one line, with commas."""
    return shape.kind == "list" and shape.of.kind in ("number", "word", "formula")


def optional(shape: Shape) -> Shape:
    return replace(shape, optional=True)


def rows(typed: Typed, path: str) -> range:
    """The rows of a list or a map, blank ones included."""
    pattern = re.compile(rf"{re.escape(path)}\.(\d{{1,3}})(?:\.|$)")
    found = [int(row[1]) for name in typed if typed[name] and (row := pattern.match(name))]
    return range(min(max(found, default=-1) + 1, 2 * MOST_PARTS))
