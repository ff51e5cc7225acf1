from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.access import current_user
from accounts.models import User
from campaign.forms import NewCampaignForm
from campaign.founding import found_campaign
from campaign.models import Campaign, Role
from pages import limits
from pages.actions import action, go_to
from pages.keys import fingerprint

MAX_CAMPAIGNS = 100


def new_campaign(request: HttpRequest) -> HttpResponse:
    return _create(request) if request.method == "POST" else _page(request, NewCampaignForm())


@action
@transaction.atomic
def _create(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(request.POST)
    if not form.is_valid():
        return _page(request, form)
    # The lock makes one person's requests wait their turn, so the second sees the first's campaign.
    gm = User.objects.select_for_update(no_key=True).get(pk=current_user(request).pk)
    key = fingerprint(request)
    campaign = Campaign.objects.filter(founding_key=key).first()
    if campaign is None:
        if gm.memberships.filter(role=Role.GM, campaign__archived=False).count() >= MAX_CAMPAIGNS:
            full = _("You already run %(limit)s campaigns, which is the limit. Archive one first.")
            form.add_error(None, full % {"limit": MAX_CAMPAIGNS})
            return _page(request, form)
        limits.spend(limits.CAMPAIGNS, limits.sender(request))
        campaign = found_campaign(gm, **form.cleaned_data)
        campaign.founding_key = key
        campaign.save(update_fields=["founding_key"])
    return go_to(request, campaign.get_absolute_url())


def _page(request: HttpRequest, form: NewCampaignForm) -> HttpResponse:
    return render(request, "campaign/new.html", {"form": form})
