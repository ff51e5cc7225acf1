"""A tap on a sheet, answered with the result."""

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from pages.actions import action, cleaned, is_htmx
from pages.fields import NumberField
from pages.keys import fingerprint
from rules.dice import Dice
from sheets import access, latest, ledger, rolling
from sheets.games import Asked, game_of
from sheets.log import feed
from sheets.models import Secrecy, Visibility
from sheets.seat import Seat
from sheets.views.frame import vitals


class SecrecyForm(forms.Form):
    secrecy = forms.ChoiceField(label=_("Who sees it"), choices=Secrecy.choices, required=False)


class TestForm(SecrecyForm):
    subject = forms.CharField(label=_("Skill"), max_length=100)
    difficulty = forms.CharField(required=False, max_length=80)
    modifier = NumberField(label=_("Modifier"), required=False)


@action
@transaction.atomic
def roll(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id)
    receipt = rolling.test(seat, fingerprint(request), *read_roll(request, seat))
    return answer(request, seat, receipt)


def read_roll(request: HttpRequest, seat: Seat) -> tuple[Asked, Dice, str]:
    """The roll form's test, dice and secrecy."""
    values, names = cleaned(TestForm(request.POST)), game_of(seat.character.game).roll_options
    options = tuple((name, one) for name in names for one in request.POST.getlist(name) if one)
    asked = Asked(values["subject"], values["difficulty"], values["modifier"] or 0, options)
    dice = seat.dice(request.POST.get("dice", ""), blind=values["secrecy"] == Secrecy.BLIND)
    return asked, dice, values["secrecy"]


def answer(request: HttpRequest, seat: Seat, receipt: ledger.Receipt) -> HttpResponse:
    """For #result, with the vitals and the log brought up to date."""
    entry = receipt.entry
    if not is_htmx(request):
        return redirect(seat.character)
    if entry.visibility == Visibility.GM and not seat.is_gm:
        return HttpResponse(latest.veiled_panel(entry.pk))
    log = feed.with_undo([feed.Logged.of(entry)], seat.user.pk, seat.is_gm)
    context = {
        "result": latest.panel_of_entry(seat, receipt.sheet, entry),
        "vitals": vitals(seat, receipt.sheet) if entry.changes else "",
        "line": feed.draw(log),
    }
    return HttpResponse(render_to_string("sheets/rolled.html", context))
