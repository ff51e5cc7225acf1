"""Long actions and opposed tests. A result's quality may include its second rolls."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.refusal import check_range
from rules.talamh.figures import Switches
from rules.talamh.grades import ROLLS, STOCK, Result, odds, resolve

MAX_TARGET = 1000

Side = Literal["first", "second"]


class LongAction(NamedTuple):
    total: int
    tries: int
    done: bool


class ContestOdds(NamedTuple):
    first: Fraction
    second: Fraction
    neither: Fraction  # A tie, or two failures.


def earned(result: Result) -> int:
    """A success's quality; a failure counts for nothing. Also a passive side's penalty."""
    return result.quality if result.grade.succeeded else 0


def long_action(target: int, results: Iterable[Result]) -> LongAction:
    gains = [earned(result) for result in results]
    return LongAction(sum(gains), len(gains), sum(gains) > target)


def expected_tries(score: int, target: int, switches: Switches = STOCK) -> float | None:
    """The mean number of tries that it takes to exceed the target; None if none can succeed."""
    check_range(target, 0, MAX_TARGET)
    gains = {gain: ways for gain, ways in _gains(score, switches).items() if gain}
    if not gains:
        return None
    tries: dict[int, float] = {}  # By the quality that is still to exceed.
    for left in range(target + 1):
        after = sum(ways * tries.get(left - gain, 0) for gain, ways in gains.items())
        tries[left] = (len(ROLLS) + after) / sum(gains.values())
    return tries[target]


def oppose(first: Result, second: Result) -> Side | None:
    """The winner when both sides are active."""
    return _higher(earned(first), earned(second))


def oppose_odds(first: int, second: int, switches: Switches = STOCK) -> ContestOdds:
    wins: Counter[Side | None] = Counter()
    for mine, my_ways in _gains(first, switches).items():
        for theirs, their_ways in _gains(second, switches).items():
            wins[_higher(mine, theirs)] += my_ways * their_ways
    sides: tuple[Side | None, ...] = ("first", "second", None)
    return ContestOdds(*(Fraction(wins[side], len(ROLLS) ** 2) for side in sides))


def against_passive(score: int, roll: int, passive: Result, switches: Switches = STOCK) -> Result:
    """The active side's test, made harder by the passive side's quality."""
    return resolve(score, roll, -earned(passive), switches)


def passive_odds(active: int, passive: int, switches: Switches = STOCK) -> Fraction:
    """The active side's chance, before either has rolled."""
    wins = sum(
        ways * odds(active - penalty, switches).success
        for penalty, ways in _gains(passive, switches).items()
    )
    return Fraction(wins, len(ROLLS) ** 2)


def _higher(first: int, second: int) -> Side | None:
    if first == second:
        return None
    return "first" if first > second else "second"


@lru_cache(maxsize=1024)
def _gains(score: int, switches: Switches) -> Counter[int]:
    return Counter(earned(resolve(score, roll, 0, switches)) for roll in ROLLS)
