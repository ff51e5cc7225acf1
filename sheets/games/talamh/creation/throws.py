"""Dice still to throw."""

from typing import Literal

from django.http import QueryDict

from rules import dice
from rules.talamh import creation
from rules.talamh.creation import Draft
from sheets.creation.fields import thrown
from sheets.games.talamh.creation.lines import subject_of
from sheets.games.talamh.table import book_of
from sheets.seat import Seat

Roll = Literal["characteristics", "class", "purse", "grants"]


def due(seat: Seat, draft: Draft, roll: Roll) -> dict[str, tuple[str, str]]:
    book = book_of(seat)
    wanted = creation.dice_due(draft, book, roll)
    return {subject: (subject_of(book, subject), text) for subject, text in wanted.items()}


def dice_for(seat: Seat, draft: Draft, roll: Roll, form: QueryDict) -> dice.Dice:
    return thrown(seat, form, due(seat, draft, roll))
