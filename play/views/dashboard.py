"""A campaign's front page: the GM's dashboard, and what players may see of it."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign import access
from campaign.rulebooks import rulebook_of
from pages import live
from pages.actions import action
from play.party import best_at, party_rows
from rules.refusal import Refusal, _
from rules.text import fold
from sheets import ledger
from sheets.access import campaign_entries, characters_in
from sheets.games import game_of
from sheets.log import feed
from sheets.models import AT_TABLE, Character, Status


@require_safe
def dashboard(request: HttpRequest, campaign_id: int) -> HttpResponse:
    membership, user = access.campaign_read(request, campaign_id), current_user(request)
    campaign, is_gm = membership.campaign, membership.is_gm
    log = feed.latest(campaign_entries(campaign, user, is_gm), campaign.game)
    stamp = feed.stamp_of(log)
    if live.is_current(request, stamp):
        return live.unchanged()
    visible = characters_in(campaign, user, is_gm).select_related("owner")
    everyone = sorted(visible, key=lambda character: fold(character.name))
    playing = [character for character in everyone if not character.retired]
    party = [character for character in playing if character.status in AT_TABLE]
    spenders = [character for character in party if character.status == Status.ACTIVE]
    scenarios = campaign.scenarios.in_bulk([campaign.scenario_id, campaign.spending_id or 0])
    can_run = is_gm and not campaign.archived
    context = {
        "campaign": campaign,
        "url": campaign.get_absolute_url(),
        "is_gm": is_gm,
        "can_run": can_run,
        "tab": "party",
        "stamp": stamp,
        "log": feed.draw(log),
        "scenario": scenarios[campaign.scenario_id],
        "spending": scenarios.get(campaign.spending_id),
        "spenders": [(c, c.done_spending_id == campaign.spending_id) for c in spenders],
        "party": party_rows(campaign, party, can_run),
        "best": best_at(campaign, party, request.GET.get("skill", "")) if party else None,
        "mine": [c for c in playing if c.owner_id == user.pk],
        "pending": [c for c in party if c.status == Status.PENDING] if can_run else [],
        "offstage": [c for c in everyone if c not in party and not _is_abandoned(c)],
        "scene": [
            (choice, campaign.scene.get(choice.key, ""))
            for choice in game_of(campaign.game).scene_choices(rulebook_of(campaign))
        ],
    }
    return render(request, "play/dashboard.html", context)


def _is_abandoned(character: Character) -> bool:
    return character.retired and character.status == Status.DRAFT


@require_safe
def log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    membership = access.campaign_read(request, campaign_id)
    campaign, is_gm = membership.campaign, membership.is_gm
    page = feed.page(
        request, campaign_entries(campaign, current_user(request), is_gm), campaign.game
    )
    if live.is_current(request, page["stamp"]):
        return live.unchanged()
    context = {"campaign": campaign, "is_gm": is_gm, "tab": "log", "page": page}
    return render(request, "play/log.html", context)


@action
@transaction.atomic
def set_scene(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_write(request, campaign_id)
    for choice in game_of(campaign.game).scene_choices(rulebook_of(campaign)):
        current = campaign.scene.get(choice.key, "")
        option = request.POST.get(choice.key, current)
        if option not in choice.options:
            raise Refusal(_("“%(option)s” is not one of the choices."), option=option[:80])
        if option != current:
            campaign.scene[choice.key] = option
            campaign.save(update_fields=["scene"])
            ledger.announce(
                current_user(request), campaign, "scene", choice=choice.key, option=option
            )
    return live.changed(request)
