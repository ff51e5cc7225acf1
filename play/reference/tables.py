"""A rulebook's tables as rows: one for each entry, or for each figure of a table of figures."""

from collections.abc import Mapping
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from pages.wording import say
from play.reference import marks
from play.reference.articles import figure_sources
from play.reference.edition import Edition
from play.reference.labels import field_label, table_label
from play.reference.values import Reader, facts, value_text
from rules.rulebook import Content, Item, Rulebook
from rules.shapes import fields_of
from rules.text import Text


class Fact(NamedTuple):
    label: str
    value: str
    usual: str  # The stock value, if it differs.
    pairs: list[tuple[str, str]]  # The value again, part by part, if it is a table in itself.


class Row(NamedTuple):
    name: str
    description: str
    facts: list[Fact]
    marks: list[marks.Mark]
    edit_path: str


def keys_of(book: Rulebook, table: str) -> list[str]:
    content = getattr(book, table)
    if isinstance(content, Mapping):
        return list(content)
    return [field for field, _value in content if field != "source"]


def changed_keys(edition: Edition, table: str) -> list[str]:
    ours, stock = getattr(edition.book, table), getattr(edition.stock, table)
    if isinstance(ours, Mapping):
        return [key for key, entry in ours.items() if entry != stock.get(key)]
    return [
        key for key in keys_of(edition.book, table) if getattr(ours, key) != getattr(stock, key)
    ]


def removed_names(edition: Edition, table: str) -> list[str]:
    stock, kept = getattr(edition.stock, table), set(keys_of(edition.book, table))
    return [say(stock[key].name) for key in keys_of(edition.stock, table) if key not in kept]


def words_of(edition: Edition, table: str, key: str) -> tuple[str, str]:
    """A row's name, and what else it is found by, such as its name in the other language."""
    content = getattr(edition.book, table)
    if not isinstance(content, Mapping):
        return field_label(edition.game, table, key), ""
    entry = content[key]
    texts = [text for text in vars(entry).values() if isinstance(text, Text)]
    if isinstance(entry, Item):
        texts.append(edition.book.categories[entry.category].name)
    said = " ".join(text(edition.language) for text in texts)
    return entry.name(edition.language), f"{entry.name.fr} {entry.name.en} {said}"


def draw_row(edition: Edition, table: str, key: str, names_table: bool) -> SafeString:
    make = _entry if isinstance(getattr(edition.book, table), Mapping) else _figure
    context = {"row": make(edition, table, key), "table": table, "edition": edition}
    if names_table:
        context["table_label"] = table_label(edition.game, table)
    return render_to_string("play/reference/row.html", context)


def _entry(edition: Edition, table: str, key: str) -> Row:
    game, entry = edition.game, getattr(edition.book, table)[key]
    stock = getattr(edition.stock, table).get(key)
    shown = []
    for field, label, value in facts(game, edition.book, table, entry):
        differs = stock is not None and getattr(stock, field) != getattr(entry, field)
        usual = value_text(game, edition.stock, table, stock, field) if differs else ""
        shown.append(Fact(label, value, usual, _pairs(edition, table, entry, field)))
    if stock is None:
        badges = [marks.added()]
    elif entry != stock:
        badges = [marks.changed()]
    else:
        badges = [marks.of(entry.source)]
        if shown and entry.figures != entry.source:
            badges.append(marks.figures(entry.figures))
    description = say(getattr(entry, "description", None) or "")
    return Row(say(entry.name), description, shown, badges, f"{table}/{key}/")


def _figure(edition: Edition, table: str, field: str) -> Row:
    game, ours, stock = edition.game, getattr(edition.book, table), getattr(edition.stock, table)
    value, usual = value_text(game, edition.book, table, ours, field), ""
    source = figure_sources(game).get(f"{table}.{field}", getattr(ours, "source", None))
    badges = [marks.of(source)] if source else []
    if getattr(ours, field) != getattr(stock, field):
        badges, usual = [marks.changed()], value_text(game, edition.stock, table, stock, field)
    fact = Fact("", value, usual, _pairs(edition, table, ours, field))
    return Row(field_label(game, table, field), "", [fact], badges, f"{table}/")


def _pairs(edition: Edition, table: str, entry: Content, field: str) -> list[tuple[str, str]]:
    shape, read = fields_of(type(entry))[field], Reader(edition.game, edition.book, table).read
    if shape.kind != "map" or shape.keys.kind == "word":
        return []
    parts = getattr(entry, field).items()
    return [(read(field, shape.keys, key), read(field, shape.of, part)) for key, part in parts]
