"""Which reference a request reads: a campaign's for its members, or a game's own."""

from typing import Any, NamedTuple

from django.http import Http404, HttpRequest

from campaign.access import campaign_view
from campaign.rulebooks import rulebook, rulebook_of
from campaign.viewer import Viewer
from play.reference.edition import Edition, edition_of
from rules.games import NAMES


class Reading(NamedTuple):
    edition: Edition
    frame: dict[str, Any]  # The context of what surrounds the page.


def reading(request: HttpRequest, campaign_id: int = 0, game: str = "") -> Reading:
    if game:
        if game not in NAMES:
            raise Http404
        edition = edition_of(game, rulebook(game, None), f"/rules/{game}/", is_whole=True)
        return Reading(edition, {"frame": "play/reference/stock.html", "games": NAMES})
    viewer = campaign_view(request, campaign_id)
    campaign, is_gm = viewer.campaign, viewer.is_gm
    frame = {"frame": "campaign/frame.html", "campaign": campaign, "is_gm": is_gm, "tab": "rules"}
    return Reading(edition_for(viewer), frame)


def edition_for(viewer: Viewer) -> Edition:
    campaign, home = viewer.campaign, viewer.campaign.get_absolute_url()
    edit_url = f"{home}house-rules/" if viewer.can_run else ""
    return edition_of(campaign.game, rulebook_of(campaign), f"{home}rules/", viewer.is_gm, edit_url)
