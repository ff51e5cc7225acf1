"""The GM sets any value, with a reason."""

from dataclasses import replace
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from pages import fragments, live
from pages.actions import action, cleaned
from pages.fields import NumberField
from rules import money
from rules.outcome import Outcome
from rules.sheet import COIN, Sheet
from rules.text import fold
from sheets import access, names
from sheets.games import game_of
from sheets.seat import Seat
from sheets.views.frame import sheet_page


class CorrectionForm(forms.Form):
    row = forms.RegexField(r"^(stats|skills):[\w.-]+$", label=_("What to correct"), max_length=90)
    reason = forms.CharField(label=_("Reason"), max_length=200)


class NumberForm(forms.Form):
    value = NumberField(label=_("New value"))


@require_safe
def corrections(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.as_gm(access.character_read(request, character_id))
    return sheet_page(request, seat, "correct", "sheets/correct.html", _choices)


def _choices(seat: Seat, sheet: Sheet, _log: object) -> dict[str, Any]:
    book = seat.book
    stats = [
        (
            f"stats:{key}",
            label,
            names.money(book, sheet.stat(key)) if key == COIN else sheet.stat(key),
        )
        for key, label in game_of(seat.character.game).stat_labels(book).items()
    ]
    skills = [
        (f"skills:{key}", names.skill_name(book, key, row.name), row.value)
        for key, row in sheet.skills.items()
    ]
    unlearnt = [
        (f"skills:{key}", names.skill_name(book, key), "—")
        for key in book.skills
        if key not in sheet.skills
    ]
    by_name = sorted([*skills, *unlearnt], key=lambda option: fold(option[1]))
    return {
        "stats": fragments.rows("sheets/correct_option.html", stats),
        "skills": fragments.rows("sheets/correct_option.html", by_name),
    }


@action
@transaction.atomic
def correct(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.as_gm(access.character_write(request, character_id))
    values = cleaned(CorrectionForm(request.POST))
    part, key = values["row"].split(":")
    if "remove" in request.POST:
        value = None
    elif (part, key) == ("stats", COIN):
        value = money.parse(request.POST.get("value", ""), seat.book.coins)
    else:
        value = cleaned(NumberForm(request.POST))["value"]

    def act(sheet: Sheet) -> Outcome:
        outcome = game_of(seat.character.game).correct(sheet, seat.book, part, key, value)
        facts = {"reason": values["reason"], "changes": sheet.changes_to(outcome.sheet)}
        return replace(outcome, facts=facts)

    seat.write(request, act)
    return live.changed(request)
