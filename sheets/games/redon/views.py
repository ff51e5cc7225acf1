"""R.E.D.O.N.'s own pages, and one view for each way of writing an action."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from pages import live
from pages.actions import action, cleaned
from pages.keys import fingerprint
from sheets import access, rolling, spending
from sheets.games import Panel
from sheets.games.redon import actions
from sheets.games.redon.actions import Given
from sheets.games.redon.table import KEY
from sheets.models import Secrecy
from sheets.views.frame import sheet_page
from sheets.views.roll import SecrecyForm, answer


@require_safe
def page(
    request: HttpRequest, character_id: int, name: str, tab: str, panel: Panel
) -> HttpResponse:
    seat = access.character_read(request, character_id)
    if seat.character.game != KEY:
        raise Http404
    return sheet_page(request, seat, tab, f"sheets/{KEY}/{name}.html", panel)


@action
@transaction.atomic
def roll(request: HttpRequest, character_id: int, verb: str) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    given, act = Given(seat, request.POST), actions.ROLLS[verb]
    secrecy = cleaned(SecrecyForm(request.POST))["secrecy"]
    if verb in actions.ALWAYS_BLIND:
        secrecy = Secrecy.BLIND
    dice = seat.dice(given.text("dice"), blind=secrecy == Secrecy.BLIND)
    receipt = rolling.roll(
        seat, fingerprint(request), lambda sheet: act(sheet, given.book, given, dice), secrecy
    )
    response = answer(request, seat, receipt)
    if receipt.entry.changes:  # Scores and buttons follow conditions, as well as the vitals.
        response["HX-Trigger"] = "changed"
    return response


@action
@transaction.atomic
def edit(request: HttpRequest, character_id: int, verb: str) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    if verb in actions.GM_EDITS:
        access.as_gm(seat)
    given, act = Given(seat, request.POST), (actions.EDITS | actions.GM_EDITS)[verb]
    seat.write(request, lambda sheet: act(sheet, given.book, given))
    return live.changed(request)


@action
@transaction.atomic
def spend(request: HttpRequest, character_id: int, verb: str) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    given, act = Given(seat, request.POST), actions.SPENDING[verb]
    dice = seat.dice(given.text("dice"), growth=True)
    spending.spend(request, seat, lambda sheet: act(sheet, given.book, given, dice))
    return live.changed(request)
