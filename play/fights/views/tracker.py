"""The fight's own page: the GM's tracker, and what players may see of it."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign import access
from campaign.viewer import Viewer
from pages import fragments, live
from play.fights import conditions, state
from play.fights.board import Board
from play.fights.flow import SIDES
from play.fights.npcs.library import in_order
from play.fights.state import Fight
from sheets.log import feed
from sheets.models import AT_TABLE, Status
from sheets.moment import until_next_change


@require_safe
def tracker(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.campaign_view(request, campaign_id)
    campaign = viewer.campaign
    log = feed.recent(viewer)
    stamp = feed.stamp_of(log, campaign)
    if live.is_current(request, stamp):
        return live.unchanged()
    fight = until_next_change(state.load, campaign) if campaign.fighting else Fight(campaign)
    board = Board(fight, viewer)
    context = {
        "campaign": campaign,
        "url": campaign.get_absolute_url(),
        "is_gm": viewer.is_gm,
        "viewer": viewer,
        "stamp": stamp,
        "log": feed.draw(feed.with_undo(log, viewer.user_id, viewer.is_gm)),
        "board": board,
    }
    if viewer.is_gm and board.is_open:
        context |= _for_gm(viewer, fight)
    return render(request, "play/fights/tracker.html", context)


def _for_gm(viewer: Viewer, fight: Fight) -> dict[str, Any]:
    at_hand = Q(status__in=AT_TABLE) | Q(status=Status.NPC, in_scene=True)
    others = viewer.campaign.characters.filter(at_hand, retired=False).exclude(
        pk__in=fight.fighters
    )
    rows = sorted(
        (status == Status.NPC, in_order(name), str(pk), name, shown)
        for pk, name, status, shown in others.values_list("pk", "name", "status", "shown")
    )
    sides = tuple((key, str(label)) for key, label in SIDES.items())
    choices = [
        (pk, name, "foes" if is_npc else "party", is_npc and not shown, not fight.round, sides)
        for is_npc, _order, pk, name, shown in rows
    ]
    usual = tuple(map(str, conditions.USUAL.values()))
    return {
        "candidates": fragments.rows("play/fights/candidate.html", choices),
        "has_npcs": any(is_npc for is_npc, *_rest in rows),
        "usual_conditions": fragments.rows("sheets/options.html", [usual]),
    }
