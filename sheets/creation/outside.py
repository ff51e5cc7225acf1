"""What changed on a character while it was away from its campaign's GM."""

from typing import Any

from django.db.models import Max, Min, Q
from django.http import HttpRequest

from rules.sheet import Change, Sheet
from sheets import access
from sheets.creation.lines import CREATED
from sheets.log import feed
from sheets.models import Entry
from sheets.names import change_in_words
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
    written = entries.filter(span).order_by("pk").values_list("changes", flat=True)
    net = _net([change for changes in written for change in changes])
    alone = access.character_entries(seat).filter(span, campaign=None)
    return {
        "since_creation": away["first"] == marks["created"],
        "changes": [change_in_words(character.game, seat.book, change) for change in net],
        "page": feed.page(request, alone, character.game, with_changes=True),
    }


def _net(changes: list[Change]) -> list[Change]:
    before = Sheet().after(
        Change(part=change["part"], key=change["key"], before=None, after=change["before"])
        for change in reversed(changes)
    )
    return before.changes_to(before.after(changes))
