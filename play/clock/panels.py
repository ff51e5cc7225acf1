from django.http import HttpRequest
from django.template.loader import render_to_string

from campaign.viewer import Viewer
from pages.wording import say
from play.clock import passing
from play.panels import Panels
from sheets.games import game_of
from sheets.gametime import moment

LISTED = 12


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    campaign = viewer.campaign
    if game_of(campaign.game).clock is None:
        return Panels()
    context = {"url": campaign.get_absolute_url(), "now": moment(campaign.clock)}
    if not (viewer.can_run and "until" in campaign.passing):
        return Panels(side=render_to_string("play/clock.html", {**context, "runs": viewer.can_run}))
    pending = passing.falling_due(campaign)
    listing = {
        "until": moment(campaign.passing["until"]),
        "rows": [
            (moment(due.at), character.name, say(due.name), due.chance)
            for due, character in pending[:LISTED]
        ],
        "more": len(pending[LISTED:]),
        "next": pending[0].token if pending else "",
    }
    return Panels(top=render_to_string("play/falling_due.html", {**context, **listing}))
