"""What a d100 means against a score. Every chance is counted from `resolve` itself."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from rules.outcome import Grade
from rules.refusal import check_range

ROLLS = range(1, 101)
ALWAYS_SUCCEEDS = 5
ALWAYS_FAILS = 96
NEVER_FUMBLES = 500


class Rating(NamedTuple):
    """Kept apart, since the rolls that always fail follow the unmodified skill."""

    base: int
    modifier: int = 0


class Result(NamedTuple):
    grade: Grade
    roll: int
    score: int  # With its modifier.

    @property
    def total(self) -> int:
        """What an opposed test compares: a success adds whatever its score has over 100."""
        return self.roll + (max(0, self.score - 100) if self.grade.succeeded else 0)


class Odds(NamedTuple):
    """Each out of 100."""

    success: int  # Criticals included.
    critical: int
    fumble: int


def resolve(score: int, roll: int, modifier: int = 0) -> Result:
    check_range(roll, 1, 100)
    modified = score + modifier
    if roll == 100 and score < NEVER_FUMBLES:
        grade = Grade.FUMBLE
    elif roll >= min(100, ALWAYS_FAILS + max(0, score // 100 - 1)):
        grade = Grade.FAILURE
    elif roll <= critical_value(modified):
        grade = Grade.CRITICAL
    elif roll <= max(modified, ALWAYS_SUCCEEDS):
        grade = Grade.SUCCESS
    else:
        grade = Grade.FAILURE
    return Result(grade, roll, modified)


def critical_value(score: int) -> int:
    """Also what a helper, a healer or a mentor of that score adds."""
    return max(0, score) // 10


def result_of(facts: Mapping[str, Any]) -> Result:
    """From the facts of any test."""
    return Result(Grade(facts["grade"]), facts["roll"], facts["score"])


def results(rating: Rating) -> list[Result]:
    return [resolve(rating.base, roll, rating.modifier) for roll in ROLLS]


@lru_cache(maxsize=4096)
def odds(score: int, modifier: int = 0) -> Odds:
    grades = Counter(result.grade for result in results(Rating(score, modifier)))
    critical = grades[Grade.CRITICAL]
    return Odds(critical + grades[Grade.SUCCESS], critical, grades[Grade.FUMBLE])
