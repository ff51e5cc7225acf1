"""The only way a view gets a campaign. A stranger gets 404, a member without the right 403."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from campaign.models import Campaign, Membership
from campaign.viewer import RUN, Viewer, is_borrowed
from pages.prepared import prepared
from rules.refusal import Refusal, _


@prepared
def _memberships(campaign_id: int, user_id: int) -> QuerySet[Membership]:
    return Membership.objects.select_related("campaign").filter(campaign=campaign_id, user=user_id)


def campaign_read(request: HttpRequest, campaign_id: int) -> Membership:
    for membership in _memberships(campaign_id, request.user.pk):
        if membership.is_gm:
            request.META[RUN] = membership.campaign.get_absolute_url()
        return membership
    raise Http404


def campaign_view(request: HttpRequest, campaign_id: int) -> Viewer:
    membership = campaign_read(request, campaign_id)
    return Viewer(membership.campaign, membership.user_id, membership.is_gm, is_borrowed(request))


def campaign_manage(request: HttpRequest, campaign_id: int) -> Campaign:
    """For a GM's pages."""
    membership = campaign_read(request, campaign_id)
    if not membership.is_gm:
        raise PermissionDenied
    return membership.campaign


def campaign_write(request: HttpRequest, campaign_id: int) -> Campaign:
    """For a GM's changes, inside a transaction: the campaign stays locked until it ends."""
    lock(campaign_id)
    campaign = campaign_manage(request, campaign_id)
    require_unarchived(campaign)
    return campaign


def lock(campaign_id: int) -> None:
    # `no_key` lets other transactions go on adding rows that refer to the campaign.
    Campaign.objects.select_for_update(no_key=True).filter(pk=campaign_id).exists()


def require_unarchived(campaign: Campaign) -> None:
    if campaign.archived:
        raise Refusal(_("This campaign is archived. Its GM can reopen it in the settings."))
