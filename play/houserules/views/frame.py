from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.access import current_user
from campaign import rulebooks
from campaign.models import Campaign
from pages.actions import go_to
from play.houserules.editing import Proposal


def home(campaign: Campaign) -> str:
    return f"{campaign.get_absolute_url()}house-rules/"


def page(
    request: HttpRequest, campaign: Campaign, name: str, context: dict[str, Any]
) -> HttpResponse:
    frame = {"campaign": campaign, "is_gm": True, "tab": "rules", "rules_url": home(campaign)}
    return render(request, f"play/houserules/{name}.html", frame | context)


def save(
    request: HttpRequest, campaign: Campaign, proposal: Proposal | None, url: str
) -> HttpResponse:
    """With no proposal, for a request that is repeated."""
    if proposal:
        rulebooks.adopt(campaign, proposal.overrides, current_user(request))
    messages.success(request, _("Saved."))
    return go_to(request, url)
