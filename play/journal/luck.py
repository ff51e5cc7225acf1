"""Each person's dice beside a fair die."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaign.viewer import Viewer
from play.journal.faces import GROUPS, faces_seen_by
from play.journal.games import chronicle_of
from rules.dice import fairness
from rules.text import fold
from sheets.memory.charts import height, round_scale


class Bar(NamedTuple):
    faces: str
    highest: int
    rolls: int
    x: str
    middle: str
    y: str
    height: str


class Tally(NamedTuple):
    name: str
    typed: bool
    sides: int
    counts: tuple[int, ...]  # By tenth of the die.
    total: int  # Of the faces.

    @property
    def rolls(self) -> int:
        return sum(self.counts)

    @property
    def needed(self) -> int:
        return fairness.FEWEST_EXPECTED * GROUPS

    def averages(self) -> dict[str, float]:
        return {"own": self.total / self.rolls, "fair": (self.sides + 1) / 2}

    def verdict(self) -> str:
        return fairness.verdict(self.counts).value

    def plot(self) -> dict[str, object]:
        low, high = fairness.band(self.rolls, GROUPS)
        scale, faces = round_scale(0, max(high, *self.counts)), self.sides // GROUPS
        bars = [
            Bar(
                *(f"{index * faces + 1}–{(index + 1) * faces}", (index + 1) * faces, count),
                *(f"{index * 10 + 1.5}", f"{index * 10 + 5}"),
                *(height(count, scale), height(scale[-1] - count, scale)),
            )
            for index, count in enumerate(self.counts)
        ]
        return {
            "levels": [(value, height(value, scale)) for value in scale],
            "bars": bars,
            "low": low,
            "high": high,
            "band_top": height(high, scale),
            "band_height": height(scale[-1] - (high - low), scale),
            "expected": height(self.rolls / GROUPS, scale),
        }


def tallies(viewer: Viewer) -> list[Tally]:
    """By who rolled. A held roll counts once it is revealed, and practice never does."""
    counts: dict[tuple[str, bool], list[int]] = defaultdict(lambda: [0] * GROUPS)
    totals: dict[tuple[str, bool], int] = defaultdict(int)
    for heap in faces_seen_by(viewer):
        counts[heap.roller, heap.typed][heap.tenth] += heap.rolls
        totals[heap.roller, heap.typed] += heap.total
    sides = chronicle_of(viewer.campaign.game).sides
    found = [
        Tally(name or _("Someone"), typed, sides, tuple(row), totals[name, typed])
        for (name, typed), row in counts.items()
    ]
    return sorted(found, key=lambda tally: (fold(tally.name), tally.typed))
