"""A test and its second rolls."""

from collections.abc import Mapping

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from pages.actions import action, cleaned
from pages.keys import fingerprint
from rules import talamh
from rules.dice import Dice
from rules.outcome import Outcome
from rules.sheet import Sheet
from sheets import access, latest, rolling
from sheets.games import Asked, Trial
from sheets.games.talamh.results import test_of
from sheets.games.talamh.table import ENVIRONMENT, KEY, book_of, environment_of
from sheets.views.roll import answer


class SecondRollForm(forms.Form):
    test = forms.IntegerField(min_value=1, max_value=2**63 - 1)
    second = forms.RegexField(r"^(heroic|mystic):[\w-]+$", max_length=100)


def test(
    sheet: Sheet, book: talamh.Rulebook, asked: Asked, dice: Dice, scene: Mapping[str, str]
) -> Outcome:
    subject, difficulty, modifier, _options = asked
    place = scene.get(ENVIRONMENT, "")
    return talamh.test(sheet, book, subject, difficulty or "ordinary", modifier, dice, place)


@action
@transaction.atomic
def second_roll(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    rolling.require_unpaused(seat.campaign)
    values = cleaned(SecondRollForm(request.POST))
    purpose, key = values["second"].split(":")

    def act(sheet: Sheet, trial: Trial) -> Outcome:
        book, dice = book_of(seat), seat.dice(request.POST.get("dice", ""))
        if purpose == "heroic":
            return talamh.heroic_roll(sheet, book, test_of(trial), key, dice)
        return talamh.mystic_roll(sheet, book, test_of(trial), key, environment_of(seat), dice)

    receipt = latest.improve(seat, fingerprint(request), values["test"], act)
    return answer(request, seat, receipt)
