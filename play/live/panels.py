"""Where the dice box is offered. It costs no query."""

from typing import Any, NamedTuple

from django.dispatch import receiver
from django.http import HttpRequest

from campaign.models import Campaign
from campaign.viewer import Viewer
from pages import fragments
from play.panels import Panels
from sheets.seat import Seat
from sheets.signals import drawing_side


class Box(NamedTuple):
    url: str
    unfolded: bool
    quick: tuple[str, ...] = ("D4", "D6", "D8", "D10", "D20", "D100")


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    return Panels(side=_box(viewer.campaign, unfolded=True) if viewer.user_id else "")


@receiver(drawing_side)
def sheet(seat: Seat, tab: str, **_: Any) -> str:
    return _box(seat.campaign, unfolded=tab == "table") if seat.campaign and seat.role else ""


def _box(campaign: Campaign, unfolded: bool) -> str:
    boxes = [] if campaign.archived else [Box(campaign.get_absolute_url(), unfolded)]
    return fragments.rows("play/live/dice_box.html", boxes)
