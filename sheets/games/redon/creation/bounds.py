"""What rebuilding a sheet needs to know of R.E.D.O.N."""

from rules.redon import Rulebook, keys
from rules.sheet import Sheet

SETTINGS = (keys.OVERRIDE, keys.RACE, keys.PROFESSION, keys.GROUP, keys.TECHNIQUE)


def skill_base(sheet: Sheet, book: Rulebook, key: str) -> int:
    """An aptitude's value is its rank."""
    return 1


def is_setting(key: str) -> bool:
    return key.startswith(SETTINGS)
