"""What fights and NPCs add to the dashboard and to a sheet."""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from campaign.models import Campaign
from campaign.viewer import Viewer
from pages import fragments
from pages.prepared import prepared
from play.fights import state
from play.fights.board import Board
from play.fights.npcs.library import in_order
from play.fights.npcs.rows import npc_rows, public_rows
from play.panels import Panels
from sheets.models import Character, Status
from sheets.moment import until_next_change
from sheets.seat import Seat


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    campaign, home = viewer.campaign, viewer.campaign.get_absolute_url()
    actions = fragments.rows("play/fights/button.html", [home] if viewer.can_run else [])
    top, listed = "", set[int]()
    if campaign.fighting:
        board = Board(until_next_change(_brief, campaign), viewer)
        top = render_to_string("play/fights/summary.html", {"board": board})
        listed = set() if viewer.is_gm else set(board.fight.fighters)
    scene = _scene(viewer, listed)
    if viewer.user_id is None:  # A shared screen has only the one place.
        return Panels(top=mark_safe(top + scene))
    return Panels(actions=actions, top=top, bottom=scene)


def fighting_ids(campaign: Campaign) -> set[int]:
    return set(until_next_change(_brief, campaign).fighters) if campaign.fighting else set()


def _brief(campaign: Campaign) -> state.Fight:
    return state.load(campaign, brief=True)


@prepared
def _in_scene(campaign_id: int) -> QuerySet[Character]:
    npcs = Character.objects.filter(campaign=campaign_id, status=Status.NPC)
    return npcs.filter(in_scene=True, retired=False)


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


def on_sheet(seat: Seat, tab: str) -> str:
    viewer, character, html = seat.viewer, seat.character, ""
    if viewer is None or not seat.can_play:
        return html
    if character.status == Status.NPC:
        row = {"id": str(character.pk), "home": viewer.campaign.get_absolute_url()}
        flags = {"shown": character.shown, "in_scene": character.in_scene}
        html += render_to_string("play/fights/npcs/banner.html", {"row": row | flags})
    if viewer.campaign.fighting and tab in ("skills", "combat", "gear", "table"):
        board = Board(until_next_change(state.load, viewer.campaign), viewer, only=character.pk)
        me = board.fighter(character.pk) if character.pk in board.fight.fighters else None
        html += render_to_string("play/fights/card.html", {"board": board, "row": me})
    return mark_safe(html)
