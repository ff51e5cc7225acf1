"""What OGL d100 reads from a seat."""

from typing import cast

from rules.ogl import Rulebook
from sheets.seat import Seat

KEY = "ogl"
LIGHT = "light"


def book_of(seat: Seat) -> Rulebook:
    return cast(Rulebook, seat.book)


def now_of(seat: Seat) -> int:
    """The game clock's minute."""
    return seat.campaign.clock if seat.campaign else 0


def light_of(seat: Seat) -> str:
    """Empty while the GM has set none."""
    return str(seat.campaign.scene.get(LIGHT, "")) if seat.campaign else ""
