"""Choosing how to make a character, and for which campaign."""

from django import forms
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign.access import campaign_read
from campaign.models import Membership
from pages.actions import action, cleaned, go_to
from pages.keys import fingerprint
from rules.dice import ServerDice
from rules.games import NAMES
from sheets.creation import drafts
from sheets.models import Method, Status


class StartForm(forms.Form):
    method = forms.ChoiceField(label=_("Method"), choices=Method.choices)
    game = forms.ChoiceField(label=_("Game"), choices=list(NAMES.items()), required=False)


@require_safe
def new_character(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    membership = _membership(request, request.GET.get("campaign", ""))
    open_to = user.memberships.filter(campaign__archived=False).select_related("campaign")
    unfinished = user.characters.filter(status=Status.DRAFT, retired=False)
    context = {
        "campaign": membership.campaign if membership else None,
        "is_gm": membership and membership.is_gm,
        "memberships": None if membership else open_to.order_by("-campaign"),
        "games": None if membership else NAMES,
        "unfinished": unfinished.select_related("campaign").order_by("-pk"),
    }
    return render(request, "sheets/creation/new.html", context)


@action
@transaction.atomic
def start(request: HttpRequest) -> HttpResponse:
    membership = _membership(request, request.POST.get("campaign", ""))
    campaign = membership.campaign if membership else None
    values = cleaned(StartForm(request.POST))
    game = campaign.game if campaign else values["game"] or next(iter(NAMES))
    seat = drafts.start(
        current_user(request), campaign, game, values["method"], fingerprint(request), ServerDice()
    )
    return go_to(request, f"{seat.character.get_absolute_url()}create/")


def _membership(request: HttpRequest, campaign_id: str) -> Membership | None:
    if not campaign_id:
        return None
    if not (campaign_id.isdecimal() and len(campaign_id) < 19):
        raise Http404
    return campaign_read(request, int(campaign_id))
