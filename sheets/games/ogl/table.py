"""What OGL d100 reads from a seat."""

from typing import cast

from rules.ogl import Rulebook, keys
from rules.sheet import Sheet
from sheets.seat import Seat

KEY = "ogl"
LIGHT = "light"


def book_of(seat: Seat) -> Rulebook:
    return cast(Rulebook, seat.book)


def light_of(seat: Seat) -> str:
    """Empty while the GM has set none."""
    return str(seat.campaign.scene.get(LIGHT, "")) if seat.campaign else ""


def is_tracked(seat: Seat) -> bool:
    """While the GM runs a fight, the tracker counts actions and the sheet does not."""
    return bool(seat.campaign and seat.campaign.fighting)


def uncounted(seat: Seat, sheet: Sheet) -> Sheet:
    """Without a count of its own that would compete with the tracker's."""
    return keys.put(sheet, {keys.FIGHTING: 0}) if is_tracked(seat) else sheet
