"""An expression's exact distribution, as bars."""

from array import array
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import ceil, gcd
from typing import NamedTuple

from django.utils.formats import number_format

from rules.dice import Expression

MOST_BARS = 100
WIDTH, HEIGHT = 300, 60  # The viewBox of chart.html.
THINNEST = 0.6  # So that a possible total never looks impossible.


class Bar(NamedTuple):
    low: int
    high: int
    chance: float


@dataclass(frozen=True)
class Chart:
    totals: Sequence[int]
    tails: Sequence[float]  # For each total, the chance of that or more.
    mean: float
    step: int  # 3D6×10 moves by tens, and is drawn with no gaps.
    bars: tuple[Bar, ...]

    @property
    def is_binned(self) -> bool:
        return any(bar.low != bar.high for bar in self.bars)

    def at_least(self, total: int) -> float:
        return self.tails[bisect_left(self.totals, total)]

    def path(self, only: int | None = None) -> str:
        """An SVG path of every bar, or of the one that holds a total."""
        unit = WIDTH / self._span(self.totals[0], self.totals[-1])
        # The last bar may be narrower, so it is a bar's area that gives its chance.
        densities = [bar.chance / self._span(bar.low, bar.high) for bar in self.bars]
        scale, shapes = HEIGHT / max(densities), []
        for bar, density in zip(self.bars, densities, strict=True):
            if only is None or bar.low <= only <= bar.high:
                room = self._span(bar.low, bar.high) * unit
                left = (bar.low - self.totals[0]) / self.step * unit + room * 0.08
                width, height = room * 0.84, max(density * scale, THINNEST)
                shapes.append(f"M{left:.2f} {HEIGHT}v-{height:.1f}h{width:.2f}V{HEIGHT}z")
        return "".join(shapes)

    def _span(self, low: int, high: int) -> int:
        return (high - low) // self.step + 1


@lru_cache(maxsize=16)  # The widest takes 4 MB.
def chart_of(expression: Expression) -> Chart:
    """Refuses an expression that has too many outcomes."""
    return chart_from(expression.distribution())


def chart_from(distribution: Mapping[int, Fraction]) -> Chart:
    """Of each total's chance, lowest first."""
    chances = {total: float(chance) for total, chance in distribution.items()}
    lowest, highest = min(chances), max(chances)
    step = gcd(*(total - lowest for total in chances)) or 1
    width = ceil(((highest - lowest) // step + 1) / MOST_BARS) * step
    binned: dict[int, float] = {}
    for total, chance in chances.items():
        low = total - (total - lowest) % width
        binned[low] = binned.get(low, 0) + chance
    return Chart(
        totals=array("q", chances),
        tails=array("d", accumulate(reversed(chances.values())))[::-1],
        mean=sum(total * chance for total, chance in chances.items()),
        step=step,
        bars=tuple(Bar(low, min(low + width - step, highest), p) for low, p in binned.items()),
    )


def decimal(value: float, places: int) -> str:
    """In the reader's notation, with no trailing zero."""
    digits = f"{round(value, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")
    return number_format(digits).replace("-", "−")


def percent(chance: float, certain: bool) -> str:
    """Rounding never makes a total look impossible, or sure."""
    if chance < 0.001:
        return f"< {decimal(0.1, 1)}"
    if chance > 0.999 and not certain:
        return f"> {decimal(99.9, 1)}"
    return decimal(chance * 100, 1)
