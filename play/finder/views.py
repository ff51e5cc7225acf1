"""The contents of the GM's two dialogs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign import access
from campaign.viewer import Viewer
from pages import fragments, limits
from play.finder import places
from play.finder.shortcuts import SHORTCUTS
from play.journal.words import LONGEST_QUERY
from play.reference.access import edition_for
from rules.text import fold


@require_safe
def find(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = Viewer(access.campaign_manage(request, campaign_id), request.user.pk, is_gm=True)
    limits.spend(limits.FINDS, limits.sender(request))
    typed = request.GET.get("q", "")[:LONGEST_QUERY].strip()
    words = tuple(fold.__wrapped__(typed).split())
    hits = places.find(viewer, edition_for(viewer), words)
    context = {
        "hits": fragments.rows("play/finder/hit.html", hits),
        "further": places.further(viewer, typed) if words else [],
    }
    return render(request, "play/finder/hits.html", context)


@require_safe
def shortcuts(request: HttpRequest, campaign_id: int) -> HttpResponse:
    access.campaign_manage(request, campaign_id)
    return render(request, "play/finder/shortcuts.html", {"shortcuts": SHORTCUTS})
