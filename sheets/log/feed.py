"""Entries as lines to read, newest first."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.http import HttpRequest
from django.utils.safestring import SafeString

from campaign.models import Campaign
from campaign.rulebooks import rulebook
from campaign.viewer import Viewer
from pages import fragments
from pages.prepared import prepared
from sheets.access import campaign_entries, held_entries
from sheets.log.describe import describe
from sheets.log.line import Line
from sheets.models import Entry, Secrecy, State, Visibility
from sheets.names import changes_in_words
from sheets.undo.effects import PERMANENT
from sheets.undo.rights import is_diceless

RECENT = 15
PAGE = 40
MOST_HELD = 100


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
    state: str
    visibility: str
    about_id: int | None
    facts_json: str
    changes_json: str | None = None  # Only a history shows them.
    can_undo: bool = False

    @classmethod
    def of(cls, entry: Entry) -> Logged:
        """For an entry that was just written, whose character and actor are at hand."""
        character, actor = entry.character, entry.actor
        return cls(
            game=(character or entry.campaign).game,  # type: ignore[union-attr]  # It has one.
            pk=entry.pk,
            kind=entry.kind,
            created_at=entry.created_at,
            revision=entry.revision_id,
            character_id=entry.character_id,
            character_name=character.name if character else None,
            owner_id=character.owner_id if character else None,
            actor_id=entry.actor_id,
            actor_name=actor.username if actor else None,
            state=entry.state,
            visibility=entry.visibility,
            about_id=entry.about_id,
            facts_json=json.dumps(entry.facts),
        )

    @property
    def is_undoable(self) -> bool:
        return self.state != State.UNDONE and self.kind not in PERMANENT

    @property
    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = json.loads(self.facts_json)
        return facts

    def line(self) -> Line:
        line = describe(self.game, rulebook(self.game, self.revision), self.kind, self.facts)
        if self.kind == "secret":
            blind = self.visibility == Visibility.GM
            return line.flagged(str((Secrecy.BLIND if blind else Secrecy.GM).label))
        return line

    def changes(self) -> list[tuple[str, str, str]]:
        book = rulebook(self.game, self.revision)
        return changes_in_words(self.game, book, json.loads(self.changes_json or "[]"))


_COLUMNS = (
    *("pk", "kind", "created_at", "revision", "character", "character__name", "character__owner"),
    *("actor", "actor__username", "state", "visibility", "about", Cast("facts", TextField())),
)


def latest(
    entries: QuerySet[Entry], game: str, count: int = RECENT, *, with_changes: bool = False
) -> list[Logged]:
    return [Logged(game, *row) for row in _newest(entries, count, with_changes)]


def recent(viewer: Viewer) -> list[Logged]:
    """The campaign's last lines, as every live page shows them."""
    campaign = viewer.campaign
    rows = _recent(campaign.pk, viewer.user_id or 0, is_gm=viewer.is_gm)
    return [Logged(campaign.game, *row) for row in rows]


def held(campaign: Campaign) -> list[Logged]:
    return [Logged(campaign.game, *row) for row in _held(campaign.pk)]


@prepared
def _recent(campaign_id: int, user_id: int, *, is_gm: bool) -> QuerySet[Entry, Any]:
    return _newest(campaign_entries(Viewer(Campaign(pk=campaign_id), user_id, is_gm)), RECENT)


@prepared
def _held(campaign_id: int) -> QuerySet[Entry, Any]:
    return _newest(held_entries(Campaign(pk=campaign_id)), MOST_HELD, with_changes=True)


def _newest(
    entries: QuerySet[Entry], count: int, with_changes: bool = False
) -> QuerySet[Entry, Any]:
    columns = (*_COLUMNS, Cast("changes", TextField())) if with_changes else _COLUMNS
    return entries.order_by("-pk").values_list(*columns)[:count]


def stamp_of(log: Sequence[Logged], campaign: Campaign | None = None) -> str:
    """Changes whenever a page that shows this log may have."""
    return f"{log[0].pk if log else 0}.{campaign.version if campaign else 0}"


def draw(log: Sequence[Logged]) -> SafeString:
    return fragments.rows("sheets/log/line.html", log)


def with_undo(log: Sequence[Logged], user_id: int | None, is_gm: bool) -> list[Logged]:
    """Offer an undo on each line to a GM, and on a player's latest action if it had no dice."""
    if is_gm:
        return [row._replace(can_undo=row.is_undoable) for row in log]
    own = (
        row
        for row in log
        if row.is_undoable and user_id and row.actor_id == row.owner_id == user_id
    )
    last = next(own, None)
    offered = last if last and is_diceless(last.game, last.kind) else None
    return [row._replace(can_undo=True) if row is offered else row for row in log]


def from_page(request: HttpRequest, entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """Without those of the newer pages."""
    before = request.GET.get("before", "")
    return (
        entries.filter(pk__lt=int(before)) if before.isdecimal() and len(before) < 19 else entries
    )


def page(
    request: HttpRequest,
    entries: QuerySet[Entry],
    game: str,
    *,
    with_changes: bool = False,
    undo_as_gm: bool | None = None,
) -> dict[str, Any]:
    """The context of sheets/log/page.html. Paged by id, so the last page costs as the first.

    `undo_as_gm` offers undos, to a GM if true and to a player if false.
    """
    before = request.GET.get("before", "")
    log = latest(from_page(request, entries), game, PAGE + 1, with_changes=with_changes)
    if undo_as_gm or (undo_as_gm is not None and not before):
        log = with_undo(log, request.user.pk, undo_as_gm)
    return {
        "lines": draw(log[:PAGE]),
        "older": str(log[PAGE - 1].pk) if len(log) > PAGE else "",
        "is_first_page": not before,
        "stamp": stamp_of(log),
    }
