"""Dice still to throw, and dice as they fell."""

from typing import Literal, NamedTuple

from django.http import QueryDict

from rules import dice
from rules.arithmetic import Pool
from rules.talamh import creation
from rules.talamh.creation import Draft
from sheets.creation.fields import thrown
from sheets.games.talamh.creation.lines import subject_of
from sheets.games.talamh.table import book_of
from sheets.seat import Seat

Roll = Literal["characteristics", "class", "purse", "grants"]


class Fall(NamedTuple):
    faces: tuple[tuple[int, bool], ...]  # Each with whether it was dropped.
    typed: bool


def due(seat: Seat, draft: Draft, roll: Roll) -> dict[str, tuple[str, str]]:
    book = book_of(seat)
    wanted = creation.dice_due(draft, book, roll)
    return {subject: (subject_of(book, subject), text) for subject, text in wanted.items()}


def dice_for(seat: Seat, draft: Draft, roll: Roll, form: QueryDict) -> dice.Dice:
    return thrown(seat, form, due(seat, draft, roll))


def fall(draft: Draft, subject: str) -> Fall | None:
    roll = draft.rolls.get(subject)
    if roll is None:
        return None
    pool, places = dice.parse(roll.dice).tree, range(len(roll.faces))
    dropped = []
    if isinstance(pool, Pool):
        dropped = sorted(places, key=roll.faces.__getitem__, reverse=not pool.lowest)[pool.kept :]
    return Fall(tuple((roll.faces[place], place in dropped) for place in places), roll.typed)
