from django.db.models import QuerySet
from django.http import HttpRequest

from campaign.viewer import Viewer
from pages import fragments
from pages.prepared import prepared
from pages.prose import to_html
from play.journal.models import Page
from play.panels import Panels

MOST_PINNED = 10


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    """The GM's pinned pages."""
    if not viewer.is_gm:
        return Panels()
    pinned = _pinned(viewer.campaign.pk)
    rows = [(page.pk, page.get_absolute_url(), page.title, to_html(page.text)) for page in pinned]
    return Panels(bottom=fragments.rows("play/journal/pinned.html", rows))


@prepared
def _pinned(campaign_id: int) -> QuerySet[Page]:
    return Page.objects.filter(campaign_id=campaign_id, pinned=True).order_by("pk")
