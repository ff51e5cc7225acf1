"""Finding words in the reference, whatever their case and accents."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from pages.wording import say
from play.journal.words import excerpt
from play.reference import tables
from play.reference.edition import Edition
from play.reference.labels import table_label
from play.reference.passages import passages
from rules.text import fold

# Uncached, so that a long price list does not push every other name out of `fold`'s cache.
_fold = fold.__wrapped__


class Place(NamedTuple):
    """A page of the reference or, with a `key`, a row of the table that `path` names."""

    title: str  # This and the next are folded.
    text: str
    path: str
    key: str = ""
    shown: tuple[str, str, str] = ("", "", "")  # A page's title, kind and text.


def everywhere(edition: Edition) -> list[Place]:
    places = []
    for key, article in edition.articles.items():
        text = " ".join(passage.text for passage in edition.kept(passages, key))
        places.append(_page(f"articles/{key}/", say(article.title), _("Rule"), text))
    for key, calculator in edition.calculators.items():
        places.append(_page(f"odds/{key}/", str(calculator.title), _("Calculator")))
    for table in edition.tables:
        places.append(
            _page(f"tables/{table}/", table_label(edition.game, table), _("Table of the rules"))
        )
    return places + [row for table in edition.tables for row in edition.kept(rows_of, table)]


def rows_of(edition: Edition, table: str) -> list[Place]:
    places = []
    for key in tables.keys_of(edition.book, table):
        name, more = tables.words_of(edition, table, key)
        places.append(Place(_fold(name), _fold(f"{name} {more}"), table, key))
    return places


def matching(places: Sequence[Place], words: Sequence[str]) -> Sequence[Place]:
    """Those of that very name come first, then those whose name has the words."""
    if not words:
        return places
    for word in words:
        places = [place for place in places if word in place.text]
    named = places
    for word in words:
        named = [place for place in named if word in place.title]
    whole = " ".join(words)
    exact = [place for place in named if place.title == whole]
    return list({id(place): place for place in (*exact, *named, *places)}.values())


def draw(
    edition: Edition, places: Iterable[Place], words: tuple[str, ...], is_mixed: bool
) -> SafeString:
    drawn = (
        edition.recent(tables.draw_row, place.path, place.key, is_mixed)
        if place.key
        else edition.recent(_draw_page, place, words)
        for place in places
    )
    return mark_safe("".join(drawn))


def _page(path: str, title: str, kind: str, text: str = "") -> Place:
    return Place(_fold(title), _fold(f"{title} {text}"), path, shown=(title, kind, text))


def _draw_page(edition: Edition, place: Place, words: Sequence[str]) -> SafeString:
    title, kind, text = place.shown
    context = {"url": edition.url + place.path, "title": title, "kind": kind}
    return render_to_string("play/reference/hit.html", context | {"text": excerpt(text, words)})
