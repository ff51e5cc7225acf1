"""The Adventure page of a sheet, one procedure's page, its odds, and doing it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign import access as campaign_access
from pages import limits, live
from pages.actions import action, cleaned
from pages.keys import fingerprint
from rules.ogl import is_helpless
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import access, latest, ledger, rolling, store
from sheets.games.ogl.adventure import page
from sheets.games.ogl.adventure.catalogue import PROCEDURES
from sheets.games.ogl.adventure.fields import ADJUSTMENTS, attempt_of, form_of
from sheets.games.ogl.adventure.healing import fellows
from sheets.games.ogl.adventure.procedure import Procedure, Shared
from sheets.games.ogl.table import KEY
from sheets.log.feed import Logged
from sheets.models import Secrecy
from sheets.seat import Seat
from sheets.views.frame import sheet_page
from sheets.views.roll import SecrecyForm, answer

TAB = "adventure"


@require_safe
def adventure(request: HttpRequest, character_id: int) -> HttpResponse:
    def panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
        overview = page.overview(page.setting_of(seat, sheet))
        return overview | {"result": latest.recent_panel(seat, sheet, log)}

    seat = access.character_read(request, character_id, KEY)
    return sheet_page(request, seat, TAB, "sheets/ogl/adventure/list.html", panel)


@require_safe
def procedure_page(request: HttpRequest, character_id: int, procedure: str) -> HttpResponse:
    seat, chosen = _opened(request, character_id, procedure)

    def panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
        setting = page.setting_of(seat, sheet)
        form = form_of(chosen, setting)
        # An earlier result would cover the form. The page keeps its own until it is withdrawn.
        withdrawn = latest.recent_panel(seat, sheet, log) == latest.WITHDRAWN
        return {
            "procedure": chosen,
            "can_act": chosen.act is not None,
            "odds": page.forecast(chosen, form, setting),
            "inputs": [field for field in form if field.name not in ADJUSTMENTS],
            "adjustments": [form[name] for name in ADJUSTMENTS if name in form.fields],
            "result": latest.WITHDRAWN if withdrawn else "",
        }

    return sheet_page(request, seat, TAB, "sheets/ogl/adventure/procedure.html", panel)


@limits.limited(limits.ODDS)
@require_safe
def odds(request: HttpRequest, character_id: int, procedure: str) -> HttpResponse:
    seat, chosen = _opened(request, character_id, procedure)
    setting = page.setting_of(seat, store.current_sheet(character_id))
    forecast = page.forecast(chosen, form_of(chosen, setting, request.GET), setting)
    return render(request, "sheets/ogl/adventure/odds.html", {"odds": forecast})


@action
@transaction.atomic
def attempt(request: HttpRequest, character_id: int, procedure: str) -> HttpResponse:
    seat, chosen = _opened(request, character_id, procedure)
    if (perform := chosen.act) is None:
        raise Http404
    if seat.campaign:  # The clock, a patient and a door's hit points are the whole party's.
        campaign_access.lock(seat.campaign.pk)
        ledger.lock([character_id, *fellows(seat).values_list("pk", flat=True)])
    seat, key = access.character_write(request, character_id, KEY), fingerprint(request)
    secrecy = cleaned(SecrecyForm(request.POST))["secrecy"]
    dice = seat.dice(request.POST.get("dice", ""), blind=secrecy == Secrecy.BLIND)
    shared: list[Shared] = []

    def act(sheet: Sheet) -> Outcome:
        setting = page.setting_of(seat, sheet)
        if chosen.has_terms and is_helpless(sheet, setting.book):
            raise Refusal(_("This character is in no state to act."))
        outcome = perform(attempt_of(form_of(chosen, setting, request.POST), setting), dice)
        if isinstance(outcome, Shared):
            shared.append(outcome)
            outcome = outcome.own
        return replace(outcome, facts=outcome.facts | {"typed": dice.typed})

    if chosen.for_gm or not chosen.has_dice:
        seat.write(request, act)
        return live.changed(request)
    receipt = rolling.roll(seat, key, act, secrecy)
    for one in shared:
        _reach(seat, key, receipt.entry.kind, one)
    response = answer(request, seat, receipt)
    response["HX-Trigger"] = "changed"  # The choices and the odds may have moved.
    return response


def _reach(seat: Seat, key: str, kind: str, shared: Shared) -> None:
    """The other character's share is as open, as secret or as idle as the roll itself."""
    if kind == rolling.SECRET:
        rolling.hold(seat.user, shared.other, key, shared.theirs)
    elif kind != rolling.PRACTICE:
        ledger.write(seat.user, shared.other, key, lambda _sheet: shared.theirs)


def _opened(request: HttpRequest, character_id: int, key: str) -> tuple[Seat, Procedure]:
    seat = access.character_run(request, character_id)
    if seat.character.game != KEY or key not in PROCEDURES:
        raise Http404
    return access.as_gm(seat) if PROCEDURES[key].for_gm else seat, PROCEDURES[key]
