"""What changed on a character while it was away from its campaign's GM."""

from typing import Any

from django.db.models import Max, Min, Q
from django.http import HttpRequest

from campaign.rulebooks import rulebook
from rules.sheet import COIN, Change, Sheet
from sheets import access
from sheets.creation.lines import CREATED
from sheets.log import feed
from sheets.models import Entry
from sheets.names import changes_in_words
from sheets.seat import Seat

VOUCHED = ("approved", "handed")


def outside(request: HttpRequest, seat: Seat) -> dict[str, Any] | None:
    """None if it has not been away.

    It counts from the last time that this GM vouched for the sheet, or else from creation. So
    leaving again before being approved hides nothing.
    """
    character, here = seat.character, Q(campaign=seat.campaign)
    if seat.campaign is None:
        return None
    entries = Entry.objects.filter(character=character)
    marks = entries.filter(kind__in=(CREATED, "asked")).aggregate(
        created=Min("pk", filter=Q(kind=CREATED)), arrived=Max("pk", filter=here & Q(kind="asked"))
    )
    if marks["created"] is None or marks["arrived"] is None:
        return None
    vouched = entries.filter(here, kind__in=VOUCHED, pk__lt=marks["arrived"]).aggregate(
        pk=Max("pk")
    )
    since = vouched["pk"] or marks["created"]
    stay = entries.filter(pk__gte=since, pk__lt=marks["arrived"])
    away = stay.filter(~here | Q(kind="left")).aggregate(first=Min("pk"), last=Max("pk"))
    if away["first"] is None:
        return None
    span = Q(pk__gt=since, pk__range=(away["first"], away["last"]))
    written = list(entries.filter(span).order_by("pk").values_list("changes", "revision"))
    net = _net([change for changes, _revision in written for change in changes])
    # A row is named by the rules under which it last changed: this table may not know it.
    under: dict[str, str | None] = {
        change["key"]: revision for changes, revision in written for change in changes
    }
    under[COIN] = seat.campaign.revision_id
    books = [rulebook(character.game, under[change["key"]]) for change in net]
    alone = access.character_entries(seat).filter(span, campaign=None)
    return {
        "since_creation": away["first"] == marks["created"],
        "changes": [
            row
            for book, change in zip(books, net, strict=True)
            for row in changes_in_words(character.game, book, [change])
        ],
        "page": feed.page(request, alone, character.game, with_changes=True),
    }


def _net(changes: list[Change]) -> list[Change]:
    before = Sheet().after(
        Change(part=change["part"], key=change["key"], before=None, after=change["before"])
        for change in reversed(changes)
    )
    return before.changes_to(before.after(changes))
