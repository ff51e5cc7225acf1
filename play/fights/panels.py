"""What fights and NPCs add to the dashboard and to a sheet."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from campaign.models import Campaign
from campaign.viewer import Viewer
from pages import fragments
from pages.prepared import prepared
from play.fights import state
from play.fights.board import Board
from play.fights.npcs.library import in_order, npcs_in_scene
from play.fights.npcs.rows import npc_rows, public_rows
from play.panels import Panels
from sheets.models import Status
from sheets.moment import until_next_change
from sheets.seat import Seat

_in_scene = prepared(lambda campaign_id: npcs_in_scene(Campaign(pk=campaign_id)))

TABS_WITH_THE_FIGHT = ("skills", "combat", "gear", "table")


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    campaign, home = viewer.campaign, viewer.campaign.get_absolute_url()
    actions = fragments.rows("play/fights/button.html", [home] if viewer.can_run else [])
    top, listed = "", set[int]()
    if campaign.fighting:
        board = Board(until_next_change(state.load, campaign), viewer)
        top = render_to_string("play/fights/summary.html", {"board": board})
        listed = set() if viewer.is_gm else set(board.fight.fighters)
    scene = _scene(viewer, listed)
    if viewer.user_id is None:  # A shared screen has only the one place.
        return Panels(top=mark_safe(top + scene))
    return Panels(actions=actions, top=top, bottom=scene)


def fighting_ids(campaign: Campaign) -> set[int]:
    return set(until_next_change(state.load, campaign).fighters) if campaign.fighting else set()


def _scene(viewer: Viewer, listed: set[int]) -> str:
    campaign = viewer.campaign
    known = [npc for npc in _in_scene(campaign.pk) if viewer.is_gm or npc.shown]
    npcs = sorted((npc for npc in known if npc.pk not in listed), key=lambda n: in_order(n.name))
    if not npcs:
        return ""
    if viewer.is_gm:
        rows = fragments.rows("play/fights/npcs/scene_row.html", npc_rows(campaign, npcs))
    else:
        rows = fragments.rows("play/fights/npcs/public_row.html", public_rows(campaign, npcs))
    context = {
        "rows": rows,
        "home": campaign.get_absolute_url(),
        "can_run": viewer.can_run,
        "any_hidden": any(not npc.shown for npc in npcs),
    }
    return render_to_string("play/fights/npcs/scene.html", context)


def npc_banner(seat: Seat) -> str:
    character = seat.character
    if not (seat.campaign and seat.can_play and character.status == Status.NPC):
        return ""
    row = {"id": str(character.pk), "home": seat.campaign.get_absolute_url()}
    flags = {"shown": character.shown, "in_scene": character.in_scene}
    return render_to_string("play/fights/npcs/banner.html", {"row": row | flags})


def fight_card(seat: Seat, tab: str) -> str:
    viewer, pk = seat.viewer, seat.character.pk
    if not (viewer and seat.can_play and viewer.campaign.fighting and tab in TABS_WITH_THE_FIGHT):
        return ""
    board = Board(until_next_change(state.load, viewer.campaign), viewer, only=pk)
    me = board.fighter(pk) if pk in board.fight.fighters else None
    plan = fragments.rows("play/fights/plan.html", [me] if me else [])
    return render_to_string("play/fights/card.html", {"board": board, "row": me, "plan": plan})
