"""What Talamh reads from a seat."""

from typing import cast

from rules.talamh import Rulebook
from sheets.seat import Seat

KEY = "talamh"
ENVIRONMENT = "environment"


def book_of(seat: Seat) -> Rulebook:
    return cast(Rulebook, seat.book)


def environment_of(seat: Seat) -> str:
    """Empty while the GM has set none."""
    return str(seat.campaign.scene.get(ENVIRONMENT, "")) if seat.campaign else ""
