"""How the values of a rulebook read for a person."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from pages.wording import dice_in_words, say
from play.reference.labels import choice_label, field_label
from rules.money import Price
from rules.rulebook import Content, Rulebook
from rules.shapes import Shape, fields_of

_NOT_FIGURES = ("name", "description", "source", "figures")


class Fact(NamedTuple):
    field: str
    label: str
    value: str


def facts(game: str, book: Rulebook, table: str, entry: Content, every: bool = False) -> list[Fact]:
    """Of an entry or a table of figures. Unless `every`, its name, description and marks are
    left out, and so is what is empty or says nothing."""
    reader = Reader(game, book, table)
    return [
        Fact(name, field_label(game, table, name), reader.read(name, shape, getattr(entry, name)))
        for name, shape in fields_of(type(entry)).items()
        if every or (name not in _NOT_FIGURES and _is_telling(entry, name))
    ]


def value_text(game: str, book: Rulebook, table: str, entry: Content, field: str) -> str:
    shape = fields_of(type(entry))[field]
    return Reader(game, book, table).read(field, shape, getattr(entry, field))


def _is_telling(entry: Content, name: str) -> bool:
    value = getattr(entry, name)
    if isinstance(value, Mapping | tuple):
        return bool(value)
    return value is not False and value != type(entry).model_fields[name].default


class Reader(NamedTuple):
    game: str
    book: Rulebook
    table: str

    def read(self, path: str, shape: Shape, value: Any) -> str:
        if value is None:
            return "—"
        match shape.kind:
            case "flag":
                return _("Yes") if value else _("No")
            case "number":
                return str(value).replace("-", "−")
            case "money":
                return say(Price(value, self.book.coins))
            case "dice":
                return dice_in_words(value).replace("-", "−")
            case "formula":
                terms = self.book.terms
                return str(value.spelled({key: say(terms.get(key, key)) for key in value.terms}))
            case "choice" | "reference":
                return self._chosen(path, shape, value)
            case "list" | "map" | "group":
                return self._parts(path, shape, value) or "—"
        return say(value)

    def _chosen(self, path: str, shape: Shape, value: Any) -> str:
        for table in shape.tables:
            if value in (entries := getattr(self.book, table)):
                return say(entries[value].name)
        return choice_label(self.game, self.table, path, value)

    def _parts(self, path: str, shape: Shape, value: Any) -> str:
        if shape.kind == "group":
            return ", ".join(
                self._field(f"{path}.{name}", part, getattr(value, name))
                for name, part in shape.fields.items()
                if name not in _NOT_FIGURES and _is_telling(value, name)
            )
        joint = " · " if shape.of.kind in ("list", "map", "group") else ", "
        if shape.kind == "list" or shape.keys.kind == "word":  # Such keys are for the code alone.
            parts = value if shape.kind == "list" else value.values()
            return joint.join(self.read(path, shape.of, part) for part in parts)
        return joint.join(
            _pair(self.read(path, shape.keys, key), self.read(path, shape.of, part))
            for key, part in value.items()
        )

    def _field(self, path: str, shape: Shape, value: Any) -> str:
        label = field_label(self.game, self.table, path)
        if shape.kind == "flag":
            return label
        text = self.read(path, shape, value)
        return f"{label} ({text})" if shape.kind in ("map", "group") else _pair(label, text)


def _pair(label: str, value: str) -> str:
    return _("%(label)s: %(value)s") % {"label": label, "value": value}
