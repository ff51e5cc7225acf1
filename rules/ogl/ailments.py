"""The diseases and poisons that a character has, and what they do to it meanwhile."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from rules.ogl import entries
from rules.ogl.book import Rulebook
from rules.ogl.keys import AFFLICTION, put
from rules.ogl.skills import characteristics_of
from rules.sheet import Sheet


class Stage(IntEnum):
    INCUBATING = 1
    ACTIVE = 2
    PASSING = 3  # A disease that is beaten, and ends after one more delay.


class Ailment(NamedTuple):
    """Each field is a stat, `affliction.<key>.<field>`."""

    stage: int = 0
    due: int = 0  # The minute of its next test, or of its end.
    bouts: int = 0  # How many times its effect has applied.
    damage: int = 0  # What it has done to each location that it strikes.
    bonus: int = 0  # From a healer, to the next test.
    treated: int = 0  # 1 once a poison has had its second test.
    roused: int = 0  # 1 once woken from its sleep.


def ailments_of(sheet: Sheet, book: Rulebook) -> dict[str, Ailment]:
    keys = [key.split(".")[1] for key in sheet.stats if key.endswith(".stage") and sheet.stats[key]]
    return {
        key: Ailment(*(sheet.stat(f"{AFFLICTION}{key}.{field}") for field in Ailment._fields))
        for key in sorted(keys)
        if key in book.afflictions
    }


def with_ailment(sheet: Sheet, key: str, ailment: Ailment) -> Sheet:
    """An empty `Ailment()` removes it."""
    return put(sheet, {f"{AFFLICTION}{key}.{f}": int(n) for f, n in ailment._asdict().items()})


def in_effect(sheet: Sheet, book: Rulebook) -> list[tuple[entries.Affliction, Ailment]]:
    held = ailments_of(sheet, book).items()
    return [(book.afflictions[key], ailment) for key, ailment in held if ailment.bouts]


def drained(
    values: dict[str, int], effects: Iterable[tuple[entries.Affliction, Ailment]]
) -> dict[str, int]:
    for affliction, ailment in effects:
        drain = affliction.drain.items()
        values = values | {key: max(1, values[key] - n * ailment.bouts) for key, n in drain}
    return values


def current_characteristics(sheet: Sheet, book: Rulebook) -> dict[str, int]:
    """With what illness has drained. Hit points and magic points do not follow these."""
    return drained(characteristics_of(sheet, book), in_effect(sheet, book))


def symptoms(sheet: Sheet, book: Rulebook) -> list[str]:
    """Keys of the rulebook's conditions."""
    found = (
        affliction.condition
        for affliction, ailment in in_effect(sheet, book)
        if affliction.condition and not ailment.roused
    )
    return list(dict.fromkeys(found))
