"""The only way a view gets a page. One that the viewer may not read is a 404."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaign import access
from campaign.viewer import Viewer
from play.journal.models import Page


def pages(viewer: Viewer) -> QuerySet[Page]:
    """The one filter for lists, counts, searches and pictures."""
    every = Page.objects.filter(campaign=viewer.campaign).defer("folded")
    if viewer.is_gm:
        return every
    return every.filter(Q(archived=False) | Q(author=viewer.user_id or 0), shared=True)


def is_editor(viewer: Viewer, page: Page) -> bool:
    return viewer.is_gm or page.author_id == viewer.user_id


def page_read(request: HttpRequest, campaign_id: int, page_id: int) -> tuple[Viewer, Page]:
    viewer = access.campaign_view(request, campaign_id)
    return viewer, get_object_or_404(pages(viewer), pk=page_id)


def page_edit(request: HttpRequest, campaign_id: int, page_id: int) -> tuple[Viewer, Page]:
    viewer, page = page_read(request, campaign_id, page_id)
    if not is_editor(viewer, page):
        raise PermissionDenied
    return viewer, page


def page_write(request: HttpRequest, campaign_id: int, page_id: int) -> tuple[Viewer, Page]:
    """For a change by the author or the GM, inside a transaction."""
    access.lock(campaign_id)
    viewer, page = page_edit(request, campaign_id, page_id)
    access.require_unarchived(viewer.campaign)
    return viewer, page


def page_manage(request: HttpRequest, campaign_id: int, page_id: int) -> tuple[Viewer, Page]:
    """For a change by the GM, inside a transaction."""
    viewer, page = page_write(request, campaign_id, page_id)
    if not viewer.is_gm:
        raise PermissionDenied
    return viewer, page
