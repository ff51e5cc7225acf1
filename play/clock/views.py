from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.access import current_user
from campaign import access
from campaign.models import Campaign
from pages import live
from pages.actions import action, cleaned
from pages.fields import NumberField
from pages.keys import fingerprint
from play.clock import passing
from rules import dice
from rules.clock import DAY, HOUR
from sheets import ledger, rolling


class SpanForm(forms.Form):
    """A quick button sends `minutes`; otherwise the GM has typed a number of some unit."""

    minutes = NumberField(required=False)
    count = NumberField(label=_("Duration"), required=False)
    unit = forms.TypedChoiceField(
        choices=[(unit, unit) for unit in (1, HOUR, DAY)], coerce=int, required=False
    )


def _running(request: HttpRequest, campaign_id: int) -> Campaign:
    campaign = access.campaign_write(request, campaign_id)
    rolling.require_unpaused(campaign)
    ledger.lock(passing.on_the_clock(campaign).values_list("pk", flat=True))
    return campaign


@action
@transaction.atomic
def let_pass(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, key = _running(request, campaign_id), fingerprint(request)
    span = cleaned(SpanForm(request.POST))
    if not ledger.is_used(key):
        minutes = span["minutes"] or (span["count"] or 0) * (span["unit"] or 1)
        passing.let_pass(current_user(request), campaign, minutes, key)
    return live.changed(request)


@action
@transaction.atomic
def resolve(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, key, gm = _running(request, campaign_id), fingerprint(request), current_user(request)
    if ledger.is_used(key):
        return live.changed(request)
    if token := request.POST.get("next"):
        passing.resolve_next(gm, campaign, token, dice.source(request.POST.get("dice", "")), key)
    else:
        passing.resolve_all(gm, campaign, key)
    return live.changed(request)


@action
@transaction.atomic
def stop(request: HttpRequest, campaign_id: int) -> HttpResponse:
    passing.stop(access.campaign_write(request, campaign_id))
    return live.changed(request)
