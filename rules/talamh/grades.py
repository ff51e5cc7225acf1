"""What a d100 means against a score. Every chance is counted from `resolve` itself."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from rules.outcome import Grade
from rules.refusal import check_range
from rules.talamh.figures import Switches

STOCK = Switches()
ROLLS = range(1, 101)


class Result(NamedTuple):
    grade: Grade
    quality: int
    score: int  # With its modifier.


class Odds(NamedTuple):
    """Each out of 100."""

    success: int  # Criticals included.
    critical: int
    fumble: int


def resolve(score: int, roll: int, modifier: int = 0, switches: Switches = STOCK) -> Result:
    check_range(roll, 1, 100)
    score += modifier
    tens = max(score, 0) // 10
    if roll >= 91 + tens or (roll == 100 and switches.double_zero_fumbles):
        grade = Grade.FUMBLE
    elif roll <= tens:
        grade = Grade.CRITICAL
    elif roll < score or (roll == score and switches.equal_succeeds):
        grade = Grade.SUCCESS
    else:
        grade = Grade.FAILURE
    tens_die, units_die = divmod(roll % 100, 10)
    if not tens_die and grade in (Grade.CRITICAL, Grade.FUMBLE):
        tens_die = 10
    return Result(grade, tens_die + (units_die or 10), score)


@lru_cache(maxsize=4096)
def odds(score: int, switches: Switches = STOCK) -> Odds:
    grades = Counter(resolve(score, roll, 0, switches).grade for roll in ROLLS)
    critical = grades[Grade.CRITICAL]
    return Odds(critical + grades[Grade.SUCCESS], critical, grades[Grade.FUMBLE])
