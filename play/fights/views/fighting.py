"""What a fighter's player does, or the GM in their place."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django_htmx.http import trigger_client_event

from campaign.access import lock
from pages import live
from pages.actions import action
from pages.keys import fingerprint
from play.fights import turns
from play.fights.steps import Hand
from play.fights.views.acting import fight_on_page
from sheets import access, ledger, store
from sheets.games import game_of
from sheets.models import Entry
from sheets.seat import Seat
from sheets.views.roll import answer


def _seated(request: HttpRequest, campaign_id: int, character_id: int) -> tuple[Seat, Hand]:
    lock(campaign_id)  # The fighters are locked together, once the fight is read.
    seat = access.character_run(request, character_id)
    if seat.campaign is None or seat.campaign.pk != campaign_id:
        raise Http404
    seat.require_in_play()
    return seat, Hand(seat.user, seat.campaign, fingerprint(request))


@action
@transaction.atomic
def declare(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    seat, hand = _seated(request, campaign_id, character_id)
    if not ledger.is_used(hand.key):
        turns.declare(hand, fight_on_page(request, hand), character_id, request.POST, seat.is_gm)
    return live.changed(request)


@action
@transaction.atomic
def roll(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    """Answers with the result, for a sheet. The tracker has no place for one."""
    seat, hand = _seated(request, campaign_id, character_id)
    if first := Entry.objects.filter(key=hand.key, character=character_id).first():
        receipt = ledger.Receipt(first, store.load_sheet(character_id), repeated=True)
    else:
        fight, dice = fight_on_page(request, hand), seat.dice(request.POST.get("dice", ""))
        receipt = turns.roll(seat, hand.key, fight, request.POST.get("roll", ""), dice)
    has_result = receipt.entry.kind in game_of(seat.character.game).rolls
    if request.headers.get("HX-Target") != "result" or not has_result:
        return live.changed(request)
    return trigger_client_event(answer(request, seat, receipt), "changed", after="swap")
