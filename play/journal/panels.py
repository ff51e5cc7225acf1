from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from campaign.viewer import Viewer
from pages import fragments
from pages.prepared import prepared
from pages.prose import to_html
from play.journal.models import Page
from play.journal.sharing import SHARED
from play.panels import Panels
from sheets.log.feed import Logged
from sheets.seat import Seat

MOST_PINNED = 10
LINES_WHILE_NEW = 3


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    """The GM's pinned pages."""
    if not viewer.is_gm:
        return Panels()
    pinned = _pinned(viewer.campaign.pk)
    rows = [(page.pk, page.get_absolute_url(), page.title, to_html(page.text)) for page in pinned]
    return Panels(bottom=fragments.rows("play/journal/pinned.html", rows))


def just_shared(seat: Seat, tab: str, log: Sequence[Logged], **kwargs: Any) -> str:
    """On a phone the log has a tab of its own, where a handout would go unnoticed."""
    news = [row.facts["page"] for row in log[:LINES_WHILE_NEW] if row.kind == SHARED]
    if not news or seat.is_gm or tab == "table":
        return ""
    pages = Page.objects.filter(pk__in=news, campaign=seat.campaign, shared=True, archived=False)
    rows = [(page.get_absolute_url(), page.title) for page in pages.exclude(author=seat.user)]
    return fragments.rows("play/journal/just_shared.html", rows)


@prepared
def _pinned(campaign_id: int) -> QuerySet[Page]:
    return Page.objects.filter(campaign_id=campaign_id, pinned=True).order_by("pk")
