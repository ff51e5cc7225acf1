"""Rolling for a call, revealing its rolls and closing it."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse

from accounts.access import current_user
from campaign import access
from pages import live
from pages.actions import action, go_to
from pages.keys import fingerprint
from play.calls import answering, closing, making
from play.calls.access import call_write
from play.calls.board import Board, Side
from rules import dice
from sheets import ledger, store
from sheets.access import character_write
from sheets.models import Entry, Secrecy
from sheets.views.roll import answer


@action
@transaction.atomic
def roll(request: HttpRequest, campaign_id: int, call_id: int, character_id: int) -> HttpResponse:
    access.lock(campaign_id)
    board = call_write(access.campaign_read(request, campaign_id).campaign, call_id)
    seat, side = character_write(request, character_id), _side(board, character_id)
    if seat.character.campaign_id != campaign_id:
        raise Http404
    key, is_blind = fingerprint(request), side.secrecy == Secrecy.BLIND
    if first := Entry.objects.filter(key=key, character=character_id).first():
        receipt = ledger.Receipt(first, store.load_sheet(character_id), repeated=True)
    else:
        source = seat.dice(request.POST.get("dice", ""), blind=is_blind)
        receipt = answering.answer(seat, board, side, source, key)
    if request.headers.get("HX-Target") == "result":
        response = answer(request, seat, receipt)
        response["HX-Trigger"] = "changed"
        return response
    if seat.is_gm or is_blind:
        return live.changed(request)
    return go_to(request, seat.character.get_absolute_url())  # The second rolls are there.


@action
@transaction.atomic
def roll_for_opponent(request: HttpRequest, campaign_id: int, call_id: int) -> HttpResponse:
    campaign, key = access.campaign_write(request, campaign_id), fingerprint(request)
    board, source = call_write(campaign, call_id), dice.source(request.POST.get("dice", ""))
    if not ledger.is_used(key):
        side = _side(board, None)
        answering.answer_for(current_user(request), campaign, board, side, source, key)
    return live.changed(request)


@action
@transaction.atomic
def roll_for_the_rest(request: HttpRequest, campaign_id: int, call_id: int) -> HttpResponse:
    campaign, key = access.campaign_write(request, campaign_id), fingerprint(request)
    board = call_write(campaign, call_id)
    if not ledger.is_used(key):
        answering.answer_for_the_rest(current_user(request), campaign, board, key)
    return live.changed(request)


@action
@transaction.atomic
def reveal(request: HttpRequest, campaign_id: int, call_id: int) -> HttpResponse:
    campaign = access.campaign_write(request, campaign_id)
    answering.reveal_all(current_user(request), campaign, call_write(campaign, call_id))
    return live.changed(request)


@action
@transaction.atomic
def replay(request: HttpRequest, campaign_id: int, call_id: int) -> HttpResponse:
    campaign, key = access.campaign_write(request, campaign_id), fingerprint(request)
    board = call_write(campaign, call_id)
    if not ledger.is_used(key):
        making.replay(current_user(request), campaign, board, key)
    return live.changed(request)


@action
@transaction.atomic
def close(request: HttpRequest, campaign_id: int, call_id: int) -> HttpResponse:
    campaign, key = access.campaign_write(request, campaign_id), fingerprint(request)
    board = call_write(campaign, call_id)
    if board.call.is_open and not ledger.is_used(key):
        closing.close(current_user(request), campaign, board, key)
    return live.changed(request)


def _side(board: Board, character_id: int | None) -> Side:
    for side in board.sides:
        if side.part.character_id == character_id:
            return side
    raise Http404
