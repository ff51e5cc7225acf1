"""Opposed tests, competitions and large groups, from results alone."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Literal, NamedTuple

from rules.ogl.figures import Switches
from rules.ogl.grades import Rating, Result, results
from rules.outcome import Grade
from rules.refusal import check_range

STOCK = Switches()
MAX_CROWD = 1_000_000

Side = Literal["first", "second"]


class Contest(NamedTuple):
    winner: Side | None  # None for a tie, which may be rolled again.
    first: int  # Each side's total.
    second: int


class ContestOdds(NamedTuple):
    first: Fraction
    second: Fraction
    neither: Fraction


def oppose(first: Result, second: Result, switches: Switches = STOCK) -> Contest:
    mine, theirs = _merit(first, switches), _merit(second, switches)
    winner: Side | None = None if mine == theirs else "first" if mine > theirs else "second"
    return Contest(winner, first.total, second.total)


@lru_cache(maxsize=1024)
def oppose_odds(first: Rating, second: Rating, switches: Switches = STOCK) -> ContestOdds:
    mine, theirs = competition_odds([first, second], switches)
    return ContestOdds(mine, theirs, 1 - mine - theirs)


def places(rolled: Sequence[Result], switches: Switches = STOCK) -> list[int]:
    """Each competitor's place, from 1. Equals share one."""
    merits = [_merit(result, switches) for result in rolled]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def competition_odds(
    field: Sequence[Rating | Result], switches: Switches = STOCK
) -> list[Fraction]:
    """Each competitor's chance of coming first alone. A `Result` is one who has rolled."""
    possible = ([one] if isinstance(one, Result) else results(one) for one in field)
    merits = [sorted(_merit(result, switches) for result in each) for each in possible]
    ways: Counter[int] = Counter()
    for index, mine in enumerate(merits):
        rivals = merits[:index] + merits[index + 1 :]
        ways[index] = sum(prod(bisect_left(rival, merit) for rival in rivals) for merit in mine)
    return [Fraction(ways[index], prod(map(len, merits))) for index in range(len(merits))]


def large_group(score: int, people: int) -> int:
    """How many succeed, with no roll: the modified score is their percentage."""
    check_range(people, 1, MAX_CROWD)
    return people * min(max(score, 0), 100) // 100


def _merit(result: Result, switches: Switches) -> tuple[int, int]:
    if not result.grade.succeeded:
        return 0, -result.roll
    critical = result.grade is Grade.CRITICAL and switches.criticals_win_contests
    return 2 if critical else 1, result.total
