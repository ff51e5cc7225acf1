"""Whether a tally of rolls looks like a fair die's: Pearson's chi-squared test."""

import math
from collections.abc import Sequence
from enum import StrEnum

FEWEST_EXPECTED = 5  # In each group. With fewer, the test's approximation does not hold.
# A page judges a dozen dice and is read many times, so the usual 5 % would often cry wolf.
ODD = 0.01
SUSPECT = 0.001
BAND = 0.95


class Verdict(StrEnum):
    TOO_FEW = "too_few"
    FAIR = "fair"
    ODD = "odd"
    SUSPECT = "suspect"


def verdict(counts: Sequence[int]) -> Verdict:
    """For groups of faces that are equally likely."""
    if sum(counts) < FEWEST_EXPECTED * len(counts):
        return Verdict.TOO_FEW
    chance = chance_of(counts)
    return Verdict.SUSPECT if chance < SUSPECT else Verdict.ODD if chance < ODD else Verdict.FAIR


def chance_of(counts: Sequence[int]) -> float:
    """How often a fair die gives a tally at least as uneven."""
    expected = sum(counts) / len(counts)
    return chi_squared_tail(sum((n - expected) ** 2 for n in counts) / expected, len(counts) - 1)


def chi_squared_tail(statistic: float, degrees: int) -> float:
    """Built up from one or two degrees of freedom, two at a time."""
    half = statistic / 2
    tail = math.erfc(math.sqrt(half)) if degrees % 2 else math.exp(-half)
    for reached in range(2 - degrees % 2, degrees, 2):
        tail += half ** (reached / 2) * math.exp(-half) / math.gamma(reached / 2 + 1)
    return tail


def band(rolls: int, groups: int) -> tuple[int, int]:
    """The counts between which one group falls at least 95 times in 100: binomial quantiles."""
    share, outside = 1 / groups, (1 - BAND) / 2
    ways, below, low = math.lgamma(rolls + 1), 0.0, 0
    for count in range(rolls + 1):
        rest = rolls - count
        odds = count * math.log(share) + rest * math.log1p(-share)
        below += math.exp(ways - math.lgamma(count + 1) - math.lgamma(rest + 1) + odds)
        if below < outside:
            low = count + 1
        if below >= 1 - outside:
            break
    return low, count
