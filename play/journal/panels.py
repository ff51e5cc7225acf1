from django.http import HttpRequest

from campaign.viewer import Viewer
from pages import fragments
from pages.prose import to_html
from play.journal.models import Page
from play.panels import Panels

MOST_PINNED = 10


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    """The GM's pinned pages."""
    if not viewer.is_gm:
        return Panels()
    pinned = Page.objects.filter(campaign_id=viewer.campaign.pk, pinned=True).order_by("pk")
    rows = [(page.pk, page.get_absolute_url(), page.title, to_html(page.text)) for page in pinned]
    return Panels(bottom=fragments.rows("play/journal/pinned.html", rows))
