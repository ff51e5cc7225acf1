"""A campaign's front page: the GM's dashboard, and what players may see of it."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign import access
from campaign.models import Campaign, Scenario
from campaign.rulebooks import rulebook_of
from campaign.viewer import Viewer
from pages import live
from pages.actions import action
from pages.prepared import prepared
from play.calls import panels as calls
from play.clock import panels as clock
from play.desks import panels as desk
from play.events import change_campaign
from play.fights import panels as fights
from play.journal import panels as notes
from play.live import panels as dice_box
from play.party import best_at, party_rows
from rules.refusal import Refusal, _
from rules.text import fold
from sheets.access import characters_in
from sheets.games import game_of
from sheets.log import feed
from sheets.models import AT_TABLE, Character, Status

FEATURES = (calls, fights, clock, desk, dice_box, notes)


@require_safe
def dashboard(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer, user = access.campaign_view(request, campaign_id), current_user(request)
    campaign, is_gm, can_run = viewer.campaign, viewer.is_gm, viewer.can_run
    log = feed.recent(viewer)
    stamp = feed.stamp_of(log, campaign)
    if live.is_current(request, stamp):
        return live.unchanged()
    visible = _characters(campaign.pk, user.pk, is_gm=is_gm)
    everyone = sorted(visible, key=lambda character: fold(character.name))
    for character in everyone:
        character.campaign = campaign  # Spares each card a query.
    playing = [character for character in everyone if not character.retired]
    party = [character for character in playing if character.status in AT_TABLE]
    spenders = [character for character in party if character.status == Status.ACTIVE]
    scenarios = {one.pk: one for one in _scenarios(campaign.scenario_id, campaign.spending_id or 0)}
    context = {
        "campaign": campaign,
        "url": campaign.get_absolute_url(),
        "is_gm": is_gm,
        "can_run": can_run,
        "tab": "party",
        "stamp": stamp,
        "log": feed.draw(feed.with_undo(log, user.pk, is_gm)),
        "viewer": viewer,
        "panels": [feature.dashboard(request, viewer) for feature in FEATURES],
        "held": _held(campaign) if can_run else None,
        "players": {c.owner_id: c.owner for c in party if c.owner_id not in (None, user.pk)},
        "scenario": scenarios[campaign.scenario_id or 0],
        "spending": scenarios.get(campaign.spending_id or 0),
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


@require_safe
def my_sheet(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """With no character or several, the front page offers to make one or lists them."""
    campaign = access.campaign_view(request, campaign_id).campaign
    mine = campaign.characters.filter(owner=current_user(request), retired=False)
    playing = mine.filter(status__in=AT_TABLE)[:2]
    return redirect(playing[0] if len(playing) == 1 else campaign)


@prepared
def _characters(campaign_id: int, user_id: int, *, is_gm: bool) -> QuerySet[Character]:
    return characters_in(Viewer(Campaign(pk=campaign_id), user_id, is_gm)).select_related("owner")


@prepared
def _scenarios(*ids: int) -> QuerySet[Scenario]:
    return Scenario.objects.filter(pk__in=ids)


def _held(campaign: Campaign) -> tuple[int, str] | None:
    rows = feed.held(campaign)
    return (len(rows), feed.draw(feed.with_undo(rows, None, True))) if rows else None


def _is_abandoned(character: Character) -> bool:
    return character.retired and character.status == Status.DRAFT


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
            facts = {"choice": choice.key, "option": option}
            scene = campaign.scene | {choice.key: option}
            change_campaign(current_user(request), campaign, "scene", facts, scene=scene)
    return live.changed(request)


@action
@transaction.atomic
def set_paused(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, paused = access.campaign_write(request, campaign_id), bool(request.POST.get("paused"))
    if campaign.paused != paused:
        kind = "paused" if paused else "resumed"
        change_campaign(current_user(request), campaign, kind, paused=paused)
    return live.changed(request)
