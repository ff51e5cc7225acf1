"""What kind of value each field of a rulebook holds, read from its annotation.

Checks, forms and the reference all follow these shapes, so a new field needs no code of theirs.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from rules.formula import Formula
from rules.text import Text

Kind = Literal[
    "flag", "number", "money", "dice", "formula", "text", "word", "choice", "reference",
    "list", "map", "group",
]  # fmt: skip

LIMIT = 1_000  # Either side of zero, for a number or dice that state no bounds.
MOST_PARTS = 200  # Of a list or a map inside an entry.


@dataclass(frozen=True)
class Is:
    """In an annotation: a kind that the type alone does not tell."""

    kind: Kind


@dataclass(frozen=True)
class Among:
    """In an annotation: the value is a key of one of these tables, or one of `choices`."""

    tables: tuple[str, ...]
    choices: tuple[str, ...]
    wish: bool


def among(*tables: str, also: tuple[str, ...] = (), wish: bool = False) -> Among:
    """A `wish` is only a preference: it lapses when its entry is removed."""
    return Among(tables, also, wish)


@dataclass(frozen=True)
class Within:
    """In an annotation: the least and the most that dice may roll, or a formula give."""

    ge: int
    le: int = LIMIT


@dataclass(frozen=True)
class Minutes:
    """In an annotation: the number is a span of game time."""


@dataclass(frozen=True)
class Complete:
    """In the annotation of a map: it has a value for every entry of its keys' table.

    An entry that is added there takes the map's last value, until the GM gives it its own.
    """


@dataclass(frozen=True)
class Shape:
    kind: Kind
    optional: bool = False
    lowest: int = -LIMIT
    highest: int = LIMIT
    fewest: int = 0
    most: int = MOST_PARTS
    complete: bool = False
    wish: bool = False
    in_minutes: bool = False
    tables: tuple[str, ...] = ()
    choices: tuple[Any, ...] = ()
    parts: tuple[Shape, ...] = ()  # A list's values; a map's keys, then its values.
    model: type[BaseModel] = BaseModel  # A group's.

    @property
    def of(self) -> Shape:
        return self.parts[-1]

    @property
    def keys(self) -> Shape:
        return self.parts[0]

    @property
    def fields(self) -> Mapping[str, Shape]:
        return fields_of(self.model)


@cache
def fields_of(model: type[BaseModel]) -> Mapping[str, Shape]:
    fields = model.model_fields.items()
    return {name: _shape(field.annotation, field.metadata) for name, field in fields}


def _shape(annotation: Any, notes: list[Any]) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape(arguments[0], [*arguments[1:], *notes])
    if origin in (Union, UnionType):
        [inner] = [argument for argument in arguments if argument is not NoneType]
        return replace(_shape(inner, notes), optional=True)
    shape = _bare(annotation)
    for note in notes:
        for part in note.metadata if isinstance(note, FieldInfo) else [note]:
            shape = _noted(shape, part)
    return shape


def _bare(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return Shape("choice", choices=arguments)
    if origin is tuple:
        return Shape("list", parts=(_shape(arguments[0], []),))
    if origin is Mapping:
        return Shape("map", parts=tuple(_shape(argument, []) for argument in arguments))
    if annotation is Text:
        return Shape("text")
    if annotation is Formula:
        return Shape("formula", lowest=0, highest=999)
    if issubclass(annotation, Enum):
        return Shape("choice", choices=tuple(member.value for member in annotation))
    if issubclass(annotation, BaseModel):
        return Shape("group", model=annotation)
    return Shape("flag" if annotation is bool else "number" if annotation is int else "word")


def _noted(shape: Shape, note: Any) -> Shape:
    if isinstance(note, Is):
        return replace(shape, kind=note.kind)
    if isinstance(note, Among):
        kind: Kind = "reference" if note.tables else "choice"
        kind = "formula" if shape.kind == "formula" else kind  # Which may use these names too.
        return replace(shape, kind=kind, tables=note.tables, choices=note.choices, wish=note.wish)
    return replace(
        shape,
        complete=shape.complete or isinstance(note, Complete),
        in_minutes=shape.in_minutes or isinstance(note, Minutes),
        lowest=note.gt + 1 if hasattr(note, "gt") else getattr(note, "ge", shape.lowest),
        highest=getattr(note, "le", shape.highest),
        fewest=getattr(note, "min_length", shape.fewest),
        most=getattr(note, "max_length", shape.most),
    )
