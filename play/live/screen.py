"""The table on a screen that everyone can see, whoever opened it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign import access
from campaign.viewer import Viewer
from pages import fragments, live
from play.calls import panels as calls
from play.fights import panels as fights
from play.live import throws
from play.party import party_rows
from rules.text import fold
from sheets.access import characters_in
from sheets.log import feed
from sheets.log.line import Line
from sheets.models import State


class Spotlight(NamedTuple):
    id: str
    who: str
    line: Line
    free_dice: tuple[throws.Die, ...]  # Of the dice box.
    template: str  # How the game shows its own dice.


@require_safe
def table_view(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_read(request, campaign_id).campaign
    viewer = Viewer(campaign)
    log = feed.recent(viewer)
    stamp = feed.stamp_of(log, campaign)
    if live.is_current(request, stamp):
        return live.unchanged()
    playing = characters_in(viewer).filter(retired=False).select_related("owner")
    listed = fights.fighting_ids(campaign)  # The fight's card has their vitals.
    party = sorted((one for one in playing if one.pk not in listed), key=lambda one: fold(one.name))
    context = {
        "campaign": campaign,
        "is_shared_screen": True,
        "messages": (),  # They are for whoever is signed in, and not for the room.
        "stamp": stamp,
        "spotlight": fragments.rows("play/live/spotlight.html", _latest_roll(log)),
        "tops": [feature.dashboard(request, viewer).top for feature in (fights, calls)],
        "party": party_rows(campaign, party, can_run=False),
        "log": feed.draw(log),
    }
    return render(request, "play/live/screen.html", context)


def _latest_roll(log: Sequence[feed.Logged]) -> list[Spotlight]:
    for row in log:
        if row.state != State.UNDONE and ((line := row.line()).dice or line.grade):
            who = row.character_name or line.speaker or row.actor_name or ""
            free = tuple(throws.dice_of(row.facts)) if row.kind == throws.KIND else ()
            return [Spotlight(str(row.pk), who, line, free, f"play/live/games/{row.game}.html")]
    return []
