"""Something that falls due once, or again and again."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.clock import Due

MAX_DUE = 300


class Series(NamedTuple):
    first: Due
    every: int = 0  # Minutes; 0 if it comes once.
    times: int = MAX_DUE

    def between(self, since: int, until: int) -> Iterator[Due]:
        """What is overdue comes at `since`.

        A repeating one with no minute of its own, as after a GM's correction, keeps to the
        multiples of its period.
        """
        at = max(self.first.at, since)
        if self.every and not self.first.at:
            at = -(-max(since, 1) // self.every) * self.every
        minutes = range(at, until + 1, self.every or 1)[: self.times if self.every else 1]
        return (self.first._replace(at=minute) for minute in minutes)
