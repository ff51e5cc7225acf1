"""What R.E.D.O.N. reads from a seat."""

from typing import cast

from rules.redon import Rulebook
from sheets.seat import Seat

KEY = "redon"


def book_of(seat: Seat) -> Rulebook:
    return cast(Rulebook, seat.book)


def actions_url(seat: Seat) -> str:
    return f"{seat.character.get_absolute_url()}{KEY}/do/"
