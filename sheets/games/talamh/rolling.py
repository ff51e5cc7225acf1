"""A test and its second rolls, each answered with the result panel."""

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy

from pages.actions import action, cleaned, is_htmx
from pages.fields import NumberField
from rules import talamh
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import access, ledger
from sheets.games.talamh.results import Trial, result, stored_trial
from sheets.games.talamh.table import KEY, book_of, environment_of
from sheets.log import feed
from sheets.seat import Seat
from sheets.views.frame import vitals


class TestForm(forms.Form):
    subject = forms.CharField(label=gettext_lazy("Skill"), max_length=100)
    difficulty = forms.CharField(required=False, max_length=80, empty_value="ordinary")
    modifier = NumberField(label=gettext_lazy("Modifier"), required=False)


class SecondRollForm(forms.Form):
    test = forms.IntegerField(min_value=1, max_value=2**63 - 1)
    second = forms.RegexField(r"^(heroic|mystic):[\w-]+$", max_length=100)


def roll(request: HttpRequest, seat: Seat) -> HttpResponse:
    values = cleaned(TestForm(request.POST))
    asked = values["subject"], values["difficulty"], values["modifier"] or 0

    def act(sheet: Sheet) -> Outcome:
        dice = seat.dice(request.POST.get("dice", ""))
        return talamh.test(sheet, book_of(seat), *asked, dice, environment_of(seat))

    receipt = seat.write(request, act)
    return _answer(request, seat, receipt, Trial(receipt.entry.pk, receipt.entry.facts, {}))


@action
@transaction.atomic
def second_roll(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    values = cleaned(SecondRollForm(request.POST))
    purpose, key = values["second"].split(":")
    trial, is_latest = stored_trial(seat.character, values["test"])
    too_late = Refusal(_("A second roll can only improve the character's latest test."))
    if trial is None:
        raise too_late

    def act(sheet: Sheet) -> Outcome:
        if not is_latest:
            raise too_late
        book, dice = book_of(seat), seat.dice(request.POST.get("dice", ""))
        if purpose == "heroic":
            return talamh.heroic_roll(sheet, book, trial.test, key, dice)
        return talamh.mystic_roll(sheet, book, trial.test, key, environment_of(seat), dice)

    receipt = seat.write(request, act)
    trial.seconds[purpose] = receipt.entry.facts
    return _answer(request, seat, receipt, trial)


def _answer(
    request: HttpRequest, seat: Seat, receipt: ledger.Receipt, trial: Trial
) -> HttpResponse:
    url = seat.character.get_absolute_url()
    if not is_htmx(request):
        return redirect(url)
    logged = feed.Logged.of(receipt.entry, seat.character, seat.user.username)
    context = {
        "url": url,
        "result": result(seat, receipt.sheet, trial),
        "vitals": vitals(seat, receipt.sheet) if receipt.entry.changes else "",
        "line": feed.draw([logged]),
    }
    return render(request, "sheets/talamh/rolled.html", context)
