"""Finding one's way in a rulebook: its tables, their entries, and where a fault lies."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.http import Http404
from django.utils.translation import gettext as _
from pydantic import ValidationError

from pages.wording import say
from play.reference.labels import field_label, table_label
from rules.refusal import Refusal
from rules.rulebook import Content, Rulebook
from rules.shapes import Shape, fields_of
from rules.soundness import Place, Unsound
from rules.tables import whole


class Table(NamedTuple):
    game: str
    book: Rulebook
    name: str

    @property
    def label(self) -> str:
        return table_label(self.game, self.name)

    @property
    def has_entries(self) -> bool:
        """Otherwise it is one set of figures, whose key is ""."""
        return fields_of(type(self.book))[self.name].kind == "map"

    @property
    def is_open(self) -> bool:
        return self.has_entries and self.name not in self.book.CLOSED

    @property
    def shape(self) -> Shape:
        """Of one entry."""
        shape = fields_of(type(self.book))[self.name]
        return shape.of if self.has_entries else shape

    @property
    def offered(self) -> Mapping[str, Any]:
        content = getattr(self.book, self.name)
        return content if self.has_entries else {"": content}

    @property
    def entries(self) -> Mapping[str, Any]:
        """With the removed ones."""
        return whole(self.offered)

    def title(self, key: str) -> str:
        return say(self.entries[key].name) if key else self.label

    def content(self, key: str) -> dict[str, Any]:
        entry: Content | None = self.entries.get(key)
        return entry.model_dump(mode="json", exclude_none=True) if entry else {}


def tables_of(game: str, book: Rulebook) -> list[Table]:
    return [Table(game, book, name) for name in fields_of(type(book))]


def table_or_404(game: str, book: Rulebook, name: str) -> Table:
    if name not in fields_of(type(book)):
        raise Http404
    return Table(game, book, name)


def fault_in(error: ValueError) -> Unsound:
    """Whatever kept a rulebook from loading, with its place."""
    if not isinstance(error, ValidationError):
        return error if isinstance(error, Unsound) else Unsound(Place(""), _as_refusal(error, ""))
    first = error.errors()[0]
    refusal = _as_refusal(first.get("ctx", {}).get("error"), ".".join(map(str, first["loc"])))
    return Unsound(Place(""), refusal)


def _as_refusal(cause: object, path: str) -> Refusal:
    if isinstance(cause, Refusal):
        return cause
    return Refusal("%(text)s", text=_("“%(name)s” is missing or does not fit.") % {"name": path})


def explained(game: str, fault: Unsound) -> Refusal:
    """With the words for its place in front."""
    place = place_in_words(game, fault.place)
    return Refusal("%(place)s — %(problem)s", place=place, problem=fault) if place else fault


def place_in_words(game: str, place: Place) -> str:
    if not place.table:
        return ""
    field = place.field and field_label(game, place.table, place.field)
    return " › ".join(filter(None, [table_label(game, place.table), say(place.name or ""), field]))
