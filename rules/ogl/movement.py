"""How far a character or a party goes, and how far a light reaches."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rules.clock import HOUR
from rules.ogl.attributes import fatigue_of, load_of
from rules.ogl.body import useless_limbs
from rules.ogl.book import Rulebook
from rules.ogl.keys import MOVEMENT, find
from rules.ogl.rolls import light_seen
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

ROUNDS_PER_MINUTE = 12
HOURS_PER_MARCH = 12
MAX_DISTANCE = 100_000


class Pace(NamedTuple):
    """Walking. Running doubles the first two."""

    action: float  # Metres.
    minute: float
    hour: float  # Kilometres.
    day: float


class Travel(NamedTuple):
    slowest: int  # An index into the party.
    pace: Pace


def movement_of(sheet: Sheet, book: Rulebook, light: str = "") -> float:
    """Metres for one action, after fatigue, load, wounds and darkness."""
    tired, legs = fatigue_of(sheet, book), useless_limbs(sheet, book).count("leg")
    metres = max(min(1, sheet.stat(MOVEMENT)), sheet.stat(MOVEMENT) - tired.metres)
    halvings = load_of(sheet, book).overloaded + bool(legs)
    speed = metres / (tired.slows * light_seen(sheet, book, light).slows * (1 << halvings))
    return min(speed, book.injuries.crawl) if legs > 1 else speed


def pace(book: Rulebook, movement: float, terrain: str = "open") -> Pace:
    share, minute = (100 - find(book.terrains, terrain).cut) / 100, movement * ROUNDS_PER_MINUTE
    hour = round(minute * HOUR / 1000, 1)  # The book's day counts from this rounded figure.
    return Pace(*(round(n * share, 2) for n in (movement, minute, hour, hour * HOURS_PER_MARCH)))


def travel(
    party: Sequence[Sheet], book: Rulebook, terrain: str = "open", light: str = ""
) -> Travel:
    if not party:
        raise Refusal(_("Choose at least one character."))
    speeds = [movement_of(sheet, book, light) for sheet in party]
    return Travel(speeds.index(min(speeds)), pace(book, min(speeds), terrain))


def walking_minutes(speed: Pace, kilometres: int) -> int | None:
    """Without the nights. None for a party that cannot move."""
    check_range(kilometres, 0, MAX_DISTANCE)
    return ceil(round(kilometres * HOUR / speed.hour, 6)) if speed.hour else None


def light_at(book: Rulebook, lamp: str, metres: int) -> str:
    """A key of `book.lights`: each further radius is one level darker."""
    check_range(metres, 0, MAX_DISTANCE)
    levels = list(book.lights)
    return levels[min(max(0, metres - 1) // find(book.lamps, lamp).radius, len(levels) - 1)]
