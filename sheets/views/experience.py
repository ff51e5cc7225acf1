"""The steps of advancement that are the same in every game."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from pages import live
from pages.actions import action, cleaned
from pages.fields import NumberField
from rules.refusal import Refusal, _
from sheets import access, lifecycle, spending
from sheets.games import AwardColumn, game_of


class PointsForm(forms.Form):
    """One number per column of the game's award. An empty field is none."""

    def __init__(
        self, columns: Sequence[AwardColumn], data: Any, prefix: str | None = None
    ) -> None:
        super().__init__(data, prefix=prefix)
        for key, label, maximum, *_advice in columns:
            self.fields[key] = NumberField(
                label=label, required=False, min_value=0, max_value=maximum
            )


@action
@transaction.atomic
def award_alone(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.as_gm(access.character_write(request, character_id))
    if seat.campaign:
        raise Refusal(_("In a campaign, points are awarded by ending a scenario."))
    game = game_of(seat.character.game)
    typed = cleaned(PointsForm(game.award_columns(seat.book), request.POST))
    points = {key: value or 0 for key, value in typed.items()}
    seat.write(request, lambda sheet: game.award(sheet, seat.book, points, {}))
    return live.changed(request)


@action
@transaction.atomic
def set_done(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id)
    if refusal := spending.obstacle(seat):
        raise refusal
    character = seat.character
    done = spending.scenario_id(seat) if request.POST.get("done") else None
    if character.done_spending_id != done:
        kind = "done_spending" if done else "still_spending"
        lifecycle.change(seat.user, character, kind, done_spending_id=done)
    return live.changed(request)
