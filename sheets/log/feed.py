"""Entries as lines to read, newest first."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.http import HttpRequest
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaign.rulebooks import rulebook
from pages import fragments
from sheets.games import game_of
from sheets.log.line import Line
from sheets.log.shared_lines import SHARED_LINES
from sheets.models import Character, Entry
from sheets.names import change_in_words

RECENT = 15
PAGE = 40


class Logged(NamedTuple):
    """All that a line is drawn from. JSON stays text, so that a drawn line can be remembered."""

    game: str
    pk: int
    kind: str
    created_at: datetime
    revision: str | None
    character_id: int | None
    character_name: str | None
    owner_id: int | None
    actor_id: int | None
    actor_name: str | None
    facts_json: str
    changes_json: str | None = None  # Only a history shows them.

    @classmethod
    def of(cls, entry: Entry, character: Character, actor_name: str) -> "Logged":
        return cls(
            *(character.game, entry.pk, entry.kind, entry.created_at, entry.revision_id),
            *(character.pk, character.name, character.owner_id, entry.actor_id, actor_name),
            json.dumps(entry.facts),
        )

    @property
    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = json.loads(self.facts_json)
        return facts

    def line(self) -> Line:
        game, book, facts = game_of(self.game), rulebook(self.game, self.revision), self.facts
        if self.kind == "corrected":
            changes = (change_in_words(self.game, book, change) for change in facts["changes"])
            notes = tuple(f"{label} {before} → {after}" for label, before, after in changes)
            return Line(_("Correction: %(reason)s") % facts, notes=notes)
        if self.kind == "scene":
            [choice] = (c for c in game.scene_choices(book) if c.key == facts["choice"])
            return Line(f"{choice.label} → {choice.options[facts['option']]}")
        return (game.lines.get(self.kind) or SHARED_LINES[self.kind])(facts, book)

    def changes(self) -> list[tuple[str, str, str]]:
        book = rulebook(self.game, self.revision)
        return [change_in_words(self.game, book, c) for c in json.loads(self.changes_json or "[]")]


_COLUMNS = (
    *("pk", "kind", "created_at", "revision", "character", "character__name", "character__owner"),
    *("actor", "actor__username", Cast("facts", TextField())),
)


def latest(
    entries: QuerySet[Entry], game: str, count: int = RECENT, *, with_changes: bool = False
) -> list[Logged]:
    columns = (*_COLUMNS, Cast("changes", TextField())) if with_changes else _COLUMNS
    return [Logged(game, *row) for row in entries.order_by("-pk").values_list(*columns)[:count]]


def stamp_of(log: Sequence[Logged]) -> str:
    return str(log[0].pk) if log else "0"


def draw(log: Sequence[Logged]) -> SafeString:
    return fragments.rows("sheets/log/line.html", log)


def page(
    request: HttpRequest, entries: QuerySet[Entry], game: str, *, with_changes: bool = False
) -> dict[str, Any]:
    """The context of sheets/log/page.html. Paged by id, so the last page costs as the first."""
    before = request.GET.get("before", "")
    if before.isdecimal() and len(before) < 19:
        entries = entries.filter(pk__lt=int(before))
    log = latest(entries, game, PAGE + 1, with_changes=with_changes)
    return {
        "lines": draw(log[:PAGE]),
        "older": str(log[PAGE - 1].pk) if len(log) > PAGE else "",
        "is_first_page": not before,
        "stamp": stamp_of(log),
    }
