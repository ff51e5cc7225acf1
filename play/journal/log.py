from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign import access
from pages import live
from sheets.access import campaign_entries
from sheets.log import feed


@require_safe
def log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.campaign_view(request, campaign_id)
    campaign, is_gm = viewer.campaign, viewer.is_gm
    page = feed.page(request, campaign_entries(viewer), campaign.game, undo_as_gm=is_gm)
    if live.is_current(request, page["stamp"]):
        return live.unchanged()
    context = {"campaign": campaign, "viewer": viewer, "is_gm": is_gm, "tab": "log", "page": page}
    return render(request, "play/log.html", context)
