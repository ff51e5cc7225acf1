"""Game time, counted in minutes from the campaign's first midnight."""

from typing import NamedTuple

from rules.text import Text

HOUR = 60
DAY = 24 * HOUR


class Due(NamedTuple):
    """A test or a healing that time brings to one sheet."""

    at: int
    key: str  # Tells it from the sheet's others at the same minute, and orders them.
    name: Text
    chance: int | None = None  # Out of 100, if it is a test.
