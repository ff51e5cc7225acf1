from django import forms
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from campaign import access
from campaign.models import Scenario
from campaign.viewer import Viewer
from pages.actions import action, cleaned, go_to
from pages.prose import to_html
from play.journal import recaps
from play.journal.models import Recap
from play.journal.views.frame import TextField, show, tell_of_conflict
from play.scenarios import played
from rules.refusal import Refusal, _
from rules.text import fold
from sheets import writings
from sheets.access import campaign_entries, characters_in
from sheets.models import Character, State, Status


class RecapForm(forms.Form):
    text = TextField()
    version = forms.IntegerField(min_value=0)


@require_safe
def recap(request: HttpRequest, campaign_id: int, scenario_id: int) -> HttpResponse:
    viewer = access.campaign_view(request, campaign_id)
    scenario = get_object_or_404(played(viewer.campaign), pk=scenario_id)
    own = Recap.objects.filter(scenario=scenario).first()
    text = own.text if own and own.in_use else recaps.built(viewer.campaign, scenario)
    return show(
        *(request, viewer, "scenarios", "recap"),
        scenario=scenario,
        own=own,
        text=text,
        html=to_html(text),
        party=_party_then(viewer, scenario),
    )


def _party_then(viewer: Viewer, scenario: Scenario) -> list[Character]:
    entries = campaign_entries(viewer)
    ends = entries.filter(kind="scenario_ended", state=State.DONE, scenario=scenario)
    if (end := ends.values_list("pk", flat=True).first()) is None:
        return []
    there = Exists(entries.filter(character=OuterRef("pk"), pk__lt=end))
    party = characters_in(viewer).filter(there).exclude(status__in=(Status.DRAFT, Status.READY))
    return sorted(party, key=lambda character: fold(character.name))


@action
@transaction.atomic
def save(request: HttpRequest, campaign_id: int, scenario_id: int) -> HttpResponse:
    campaign = access.campaign_write(request, campaign_id)
    scenario = get_object_or_404(played(campaign), pk=scenario_id)
    values = cleaned(RecapForm(request.POST))
    if not values["text"]:
        raise Refusal(_("Write a few words first."))
    own = Recap.objects.filter(scenario=scenario).first() or Recap(scenario=scenario)
    if writings.revise(own, **values):
        tell_of_conflict(request)
    Recap.objects.filter(scenario=scenario).update(in_use=True)
    return go_to(request, f"{campaign.get_absolute_url()}scenarios/{scenario.pk}/")


@action
@transaction.atomic
def choose(request: HttpRequest, campaign_id: int, scenario_id: int) -> HttpResponse:
    """Between the GM's text and the built one."""
    campaign = access.campaign_write(request, campaign_id)
    scenario = get_object_or_404(played(campaign), pk=scenario_id)
    Recap.objects.filter(scenario=scenario).update(in_use=bool(request.POST.get("own")))
    return go_to(request, f"{campaign.get_absolute_url()}scenarios/{scenario.pk}/")
