"""Line charts, laid out in percentages so that they stretch and their words do not."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from django.utils.safestring import SafeString

from pages import fragments

MOST_LEVELS = 5
MOST_TICKS = 7


class Series(NamedTuple):
    label: str
    mark: str
    values: tuple[int, ...]


class Chart(NamedTuple):
    title: str
    moments: tuple[str, ...]  # Two at least.
    series: tuple[Series, ...]
    axis: str = ""  # What the moments are, if not scenarios.

    def scale(self) -> range:
        values = [value for series in self.series for value in series.values]
        return round_scale(min(values), max(values))

    def levels(self) -> list[tuple[int, str]]:
        scale = self.scale()
        return [(value, height(value, scale)) for value in scale]

    def ticks(self) -> list[tuple[str, str]]:
        """The first and last moments, and those between that have room."""
        last = len(self.moments) - 1
        step = round_step(last, MOST_TICKS)
        shown = [0, *(i for i in range(step, last, step) if last - i >= last / 5), last]
        return [(self.moments[index], self._across(index)) for index in shown]

    def lines(self) -> list[tuple[Series, str, str]]:
        """Each series, its points, and the height at which it ends."""
        scale, lines = self.scale(), []
        across = [self._across(index) for index in range(len(self.moments))]
        for series in self.series:
            heights = [height(value, scale) for value in series.values]
            points = " ".join(f"{x},{y}" for x, y in zip(across, heights, strict=True))
            lines.append((series, points, heights[-1]))
        return lines

    def table(self) -> list[tuple[str, list[str]]]:
        return [
            (moment, [str(series.values[index]) for series in self.series])
            for index, moment in enumerate(self.moments)
        ]

    def _across(self, index: int) -> str:
        return f"{100 * index / (len(self.moments) - 1):.2f}"


def draw(charts: Sequence[Chart]) -> SafeString:
    return fragments.rows("sheets/memory/chart.html", [chart for chart in charts if chart.series])


def round_step(span: int, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… that covers the span in so many steps."""
    sizes = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(size for size in sizes if size * most >= span))


def round_scale(low: int, high: int) -> range:
    step = round_step(high - low, MOST_LEVELS)
    bottom = low // step * step
    return range(bottom, max(high, bottom + 1) + step, step)


def height(value: float, scale: range) -> str:
    """From the top. As text, since a template would write a decimal comma in French."""
    return f"{100 * (scale[-1] - value) / (scale[-1] - scale[0]):.2f}"
