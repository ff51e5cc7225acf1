"""A character at a glance. From the stats alone, which is all that the dashboard loads."""

from typing import NamedTuple

from pages.wording import signed
from rules import redon
from rules.redon import Rulebook, keys
from rules.sheet import Sheet
from sheets.games.redon.wording import condition_name, hazard_name, named


class Vitals(NamedTuple):
    left: int
    hit_points: int
    temporary: int
    attack: int
    parry: int
    level: int
    experience: int
    needed: int
    troubles: tuple[str, ...]


def vitals(sheet: Sheet, book: Rulebook) -> Vitals:
    offer = redon.level_offer(sheet, book)
    return Vitals(
        left=redon.hit_points_left(sheet, book),
        hit_points=redon.base_of(sheet, book, keys.HIT_POINTS),
        temporary=sheet.stat(keys.TEMPORARY),
        attack=redon.base_of(sheet, book, keys.ATTACK),
        parry=redon.base_of(sheet, book, keys.PARRY),
        level=offer.level,
        experience=offer.experience,
        needed=offer.needed,
        troubles=(
            *(condition_name(book, *pair) for pair in redon.conditions_of(sheet, book).items()),
            *(hazard_name(book, key) for key in redon.hazards_of(sheet, book)),
            *(
                f"{named(book.characteristics, stat.split('.')[1])} {signed(-points)}"
                for stat, points in sorted(sheet.stats.items())
                if points and stat.startswith(keys.LOSS)
            ),
        ),
    )
