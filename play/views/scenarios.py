import hashlib
from collections.abc import Mapping
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_safe

from accounts.access import current_user
from accounts.models import User
from campaign import access
from campaign.changes import touch
from campaign.models import Campaign, Scenario
from campaign.rulebooks import rulebook_of
from pages import fragments, live
from pages.actions import action, cleaned, go_back, go_to
from pages.keys import fingerprint
from play import scenarios
from rules.refusal import Refusal
from rules.text import fold
from sheets import ledger, reveals
from sheets.access import held_entries
from sheets.games import Points, game_of
from sheets.log import feed
from sheets.models import Character, Status
from sheets.views.experience import PointsForm


class TitleForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120, required=False)


@require_safe
def scenario_list(request: HttpRequest, campaign_id: int) -> HttpResponse:
    membership = access.campaign_read(request, campaign_id)
    campaign = membership.campaign
    current, *ended = scenarios.played(campaign).order_by("-number")
    url = campaign.get_absolute_url()
    rows = [(f"{s}", s.ended_at, f"{url}scenarios/{s.pk}/", membership.is_gm) for s in ended]
    context = {
        "campaign": campaign,
        "is_gm": membership.is_gm,
        "can_run": membership.is_gm and not campaign.archived,
        "tab": "scenarios",
        "current": current,
        "last": ended[0] if ended else None,
        "ended": fragments.rows("play/scenario_row.html", rows),
    }
    return render(request, "play/scenarios.html", context)


@require_safe
def award_grid(request: HttpRequest, campaign_id: int, scenario_id: int) -> HttpResponse:
    campaign = access.campaign_manage(request, campaign_id)
    scenario = get_object_or_404(scenarios.played(campaign), pk=scenario_id)
    party, awarded = _party(campaign), scenarios.awarded(scenario)
    columns = game_of(campaign.game).award_columns(rulebook_of(campaign))
    rolled = scenarios.rolls_by_column(campaign, scenario, party)
    rows = [
        (c.pk, c.name, tuple((column, awarded[c.pk].get(column.key, "")) for column in columns))
        for c in party
    ]
    context = {
        "campaign": campaign,
        "scenario": scenario,
        "columns": [(column, rolled[column.key]) for column in columns],
        "rows": fragments.rows("play/award_row.html", rows),
        "held": "" if scenario.ended_at else feed.draw(feed.held(campaign)),
        "seen": _state(scenario, awarded),
        "unapproved": campaign.characters.filter(status=Status.PENDING, retired=False),
    }
    return render(request, "play/award.html", context)


@action
@transaction.atomic
def award(request: HttpRequest, campaign_id: int, scenario_id: int) -> HttpResponse:
    gm, campaign = current_user(request), access.campaign_write(request, campaign_id)
    scenario = get_object_or_404(scenarios.played(campaign), pk=scenario_id)
    if ledger.is_used(key := fingerprint(request)):
        return go_to(request, campaign.get_absolute_url())
    state = _state(scenario, scenarios.awarded(scenario))
    if request.POST.get("seen", state) != state:
        raise Refusal(
            gettext_noop(
                "This scenario was ended or changed from another page. Reload to see its points."
            )
        )
    scenario = _retitled(request, campaign, scenario_id)
    ledger.lock(list(campaign.characters.values_list("pk", flat=True)))
    columns = game_of(campaign.game).award_columns(rulebook_of(campaign))
    for_all = cleaned(PointsForm(columns, request.POST, "all"))
    grid = {}
    for character in _party(campaign):
        form = PointsForm(columns, request.POST, str(character.pk))
        # A character approved since the grid was drawn has no row in it, and is left alone.
        if any(field.html_name in request.POST for field in form):
            grid[character] = _points(character, form, for_all)
    if not scenario.ended_at:
        scenarios.end(gm, campaign, scenario, key)
        _settle_held(gm, campaign, scenario, request.POST.get("held", ""))
    scenarios.award(gm, campaign, scenario, grid, key)
    return go_to(request, campaign.get_absolute_url())


def _state(scenario: Scenario, awarded: Mapping[int, Points]) -> str:
    """What a grid shows. Saving one that is out of date would overwrite another GM's figures."""
    given = sorted((pk, *cell) for pk, points in awarded.items() for cell in points.items())
    return hashlib.sha256(repr((scenario.ended_at, scenario.title, given)).encode()).hexdigest()


def _settle_held(gm: User, campaign: Campaign, scenario: Scenario, answer: str) -> None:
    """A secret critical's points must not be forgotten with the scenario."""
    held = list(held_entries(campaign).order_by("pk"))
    if held and answer not in ("reveal", "keep"):
        raise Refusal(
            gettext_noop(
                "Some secret rolls are still held. Reload the page, and say what to do with them."
            )
        )
    for secret in held if answer == "reveal" else []:
        reveals.reveal(gm, campaign, secret, scenario.pk)


def _points(character: Character, form: PointsForm, for_all: dict[str, Any]) -> dict[str, int]:
    try:
        own = cleaned(form)
    except Refusal as why:
        raise Refusal("%(name)s — %(why)s", name=character.name, why=why) from None
    return {key: (for_all[key] or 0) if value is None else value for key, value in own.items()}


def _party(campaign: Campaign) -> list[Character]:
    active = campaign.characters.filter(status=Status.ACTIVE, retired=False)
    return sorted(active, key=lambda character: fold(character.name))


def _retitled(request: HttpRequest, campaign: Campaign, scenario_id: int) -> Scenario:
    scenario = get_object_or_404(scenarios.played(campaign), pk=scenario_id)
    if "title" in request.POST:
        scenario.title = cleaned(TitleForm(request.POST))["title"]
        scenario.save(update_fields=["title"])
        touch(campaign)
    return scenario


@action
@transaction.atomic
def retitle(request: HttpRequest, campaign_id: int, scenario_id: int) -> HttpResponse:
    _retitled(request, access.campaign_write(request, campaign_id), scenario_id)
    return go_back(request)


@action
@transaction.atomic
def close_spending(request: HttpRequest, campaign_id: int, scenario_id: int) -> HttpResponse:
    campaign = access.campaign_write(request, campaign_id)
    if campaign.spending_id == get_object_or_404(scenarios.played(campaign), pk=scenario_id).pk:
        scenarios.close_spending(current_user(request), campaign)
    return live.changed(request)


@action
@transaction.atomic
def reopen_spending(request: HttpRequest, campaign_id: int, scenario_id: int) -> HttpResponse:
    campaign = access.campaign_write(request, campaign_id)
    scenario = get_object_or_404(scenarios.played(campaign), pk=scenario_id)
    scenarios.reopen_spending(current_user(request), campaign, scenario)
    return go_to(request, campaign.get_absolute_url())
