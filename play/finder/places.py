"""What the quick-find jumps to. It reads names alone: the search page reads whole texts."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from campaign.viewer import Viewer
from play.finder.screens import screens
from play.journal import access as journal
from play.reference import search, tables
from play.reference.edition import Edition
from play.reference.labels import table_label
from rules.text import fold
from sheets.models import Character, Status

MOST_OF_A_KIND = 6
MOST = 12

Words = tuple[str, ...]


class Hit(NamedTuple):
    name: str
    kind: str
    url: str


def find(viewer: Viewer, edition: Edition, words: Words) -> list[Hit]:
    """For a GM. The closest names come first and, among equals, people before rules."""
    home = viewer.campaign.get_absolute_url()
    pages = [Hit(name, _("Screen"), home + path) for name, path in screens(viewer)]
    if not words:
        return pages
    hits = [
        *_characters(viewer, words),
        *(hit for hit in pages if _has(fold(hit.name), words)),
        *_journal(viewer, words),
        *edition.recent(_rules, words),
    ]
    return sorted(hits, key=lambda hit: _distance(fold(hit.name), words))[:MOST]


def further(viewer: Viewer, typed: str) -> list[Hit]:
    """The searches that read more than names."""
    home, query = viewer.campaign.get_absolute_url(), urlencode({"q": typed})
    return [
        Hit(_("Search the whole campaign"), "", f"{home}search/?{query}"),
        Hit(_("Search the text of the rules"), "", f"{home}rules/?{query}"),
    ]


def _characters(viewer: Viewer, words: Words) -> Iterator[Hit]:
    every = Character.objects.filter(campaign=viewer.campaign.pk)
    # A retired draft is an abandoned one.
    rows = every.exclude(status=Status.DRAFT, retired=True).values_list(
        "name", "pk", "status", "retired"
    )
    found = [row for row in rows if _has(fold(row[0]), words)]
    found.sort(key=lambda row: (row[3], row[2] == Status.NPC, fold(row[0])))
    for name, pk, status, retired in _closest(((fold(row[0]), row) for row in found), words):
        kind = _("NPC") if status == Status.NPC else _("Character")
        yield Hit(name, f"{kind} · {_('Retired')}" if retired else kind, f"/characters/{pk}/")


def _journal(viewer: Viewer, words: Words) -> Iterator[Hit]:
    rows = journal.pages(viewer).order_by("archived", "-pk").values_list("title", "pk")
    for title, pk in _closest(((fold(row[0]), row) for row in rows), words):
        yield Hit(title, _("Journal"), f"{viewer.campaign.get_absolute_url()}journal/{pk}/")


def _rules(edition: Edition, words: Words) -> list[Hit]:
    places = edition.kept(search.everywhere)
    named = ((place.title, place) for place in places if words[0] in place.title)
    return [_rule(edition, place) for place in _closest(named, words)]


def _rule(edition: Edition, place: search.Place) -> Hit:
    if not place.key:
        return Hit(*place.shown[:2], edition.url + place.path)
    name = tables.words_of(edition, place.path, place.key)[0]
    url = f"{edition.url}tables/{place.path}/?{urlencode({'q': name})}"
    return Hit(name, table_label(edition.game, place.path), url)


def _closest[T](named: Iterable[tuple[str, T]], words: Words) -> list[T]:
    """Takes things with their folded names, and keeps the order of those that are as close."""
    matching = (pair for pair in named if _has(pair[0], words))
    best = nsmallest(MOST_OF_A_KIND, matching, key=lambda pair: _distance(pair[0], words))
    return [thing for _name, thing in best]


def _has(name: str, words: Sequence[str]) -> bool:
    return all(word in name for word in words)


def _distance(name: str, words: Words) -> int:
    """The very name, then one that starts so, then one with a word that does, then any."""
    whole = " ".join(words)
    if name.startswith(whole):
        return int(name != whole)
    return 2 if f" {words[0]}" in name or f"'{words[0]}" in name else 3
