"""Long actions and opposed tests. A result's quality may include its second rolls."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.refusal import check_range
from rules.talamh.figures import Switches
from rules.talamh.grades import ROLLS, STOCK, Result, odds, resolve

MAX_TARGET = 1000

Side = Literal["first", "second"]
Contender = int | Result  # A score that is still to be rolled, or how it went.


class ContestOdds(NamedTuple):
    first: Fraction
    second: Fraction
    neither: Fraction  # A tie, or two failures.


def earned(result: Result) -> int:
    """A success's quality; a failure counts for nothing. Also a passive side's penalty."""
    return result.quality if result.grade.succeeded else 0


def is_reached(total: int, target: int) -> bool:
    """Equalling the target is not enough."""
    return total > target


def expected_tries(score: int, target: int, switches: Switches = STOCK) -> float | None:
    """The mean number of tries that it takes to exceed the target; None if none can succeed."""
    return expected_tries_in_turn((score,), target, switches)


@lru_cache(maxsize=256)
def expected_tries_in_turn(
    scores: tuple[int, ...], target: int, switches: Switches = STOCK
) -> float | None:
    """The same for several scores that roll one after the other, round and round."""
    check_range(target, 0, MAX_TARGET)
    team = [_gains(score, switches) for score in scores]
    misses = [gains[0] / len(ROLLS) for gains in team]
    if all(miss == 1 for miss in misses):
        return None
    tries: list[list[float]] = []  # By the quality that is still to exceed, then by whose turn.
    for left in range(target + 1):
        # Each one's try, and all that follows it if it earns something.
        costs = []
        for turn, gains in enumerate(team, start=1):
            after = (
                n * tries[left - g][turn % len(team)] for g, n in gains.items() if 0 < g <= left
            )
            costs.append(1 + sum(after) / len(ROLLS))
        # A round of misses leads back to the same state, so the first turn is a geometric series.
        one_round, all_miss = 0.0, 1.0
        for cost, miss in zip(costs, misses, strict=True):
            one_round, all_miss = one_round + all_miss * cost, all_miss * miss
        row = [one_round / (1 - all_miss)] * len(team)
        for turn in range(len(team) - 1, 0, -1):
            row[turn] = costs[turn] + misses[turn] * row[(turn + 1) % len(team)]
        tries.append(row)
    return tries[target][0]


def oppose(first: Result, second: Result) -> Side | None:
    """The winner when both sides are active."""
    return _higher(earned(first), earned(second))


def oppose_odds(first: Contender, second: Contender, switches: Switches = STOCK) -> ContestOdds:
    wins: Counter[Side | None] = Counter()
    for mine, my_ways in _gains(first, switches).items():
        for theirs, their_ways in _gains(second, switches).items():
            wins[_higher(mine, theirs)] += my_ways * their_ways
    sides: tuple[Side | None, ...] = ("first", "second", None)
    return ContestOdds(*(Fraction(wins[side], len(ROLLS) ** 2) for side in sides))


def passive_odds(active: int, passive: Contender, switches: Switches = STOCK) -> Fraction:
    """The active side's chance, before it rolls."""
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
def _gains(side: Contender, switches: Switches) -> Counter[int]:
    """In how many ways out of 100 each quality is earned."""
    if isinstance(side, Result):
        return Counter({earned(side): len(ROLLS)})
    return Counter(earned(resolve(side, roll, 0, switches)) for roll in ROLLS)
