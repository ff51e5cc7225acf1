"""What every page that rolls has: rows with their chances, and the bar that adjusts them."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from math import prod
from typing import Any, NamedTuple, get_args

from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import say, signed
from rules import redon
from rules.redon import Rulebook, Score
from rules.redon.derived import scale
from rules.redon.grades import Rule, sides
from rules.sheet import Sheet
from sheets import latest
from sheets.games.redon.table import actions_url, book_of
from sheets.games.redon.wording import joined
from sheets.log.feed import Logged
from sheets.seat import Seat


class Row(NamedTuple):
    """A button that rolls. With no `url`, it is a plain test of the subject `what`."""

    url: str
    verb: str
    what: str
    name: str
    note: str = ""
    score: int | None = None
    chance: int | None = None
    rule: str = ""  # Its table of chances; "" if no modifier changes it.
    scale: int = 1
    search: str = ""
    shifts: str = ""  # JSON for redon.js: what the page's other fields do to the score.
    several: str = ""  # JSON for redon.js: the scores of a row that makes more than one test.
    ways: str = ""  # JSON for redon.js: how a roll that no modifier reaches bears on the chance.

    def against(self, book: Rulebook, score: Score) -> Row:
        return self._replace(
            score=score.value,
            chance=score.odds.success,
            rule=score.rule,
            scale=scale(book, score.sides),
        )

    def against_several(self, book: Rulebook, scores: Sequence[Score], needs_all: bool) -> Row:
        """Without `needs_all`, one success is enough."""
        odds = [score.odds.success / 100 for score in scores]
        chance = prod(odds) if needs_all else 1 - prod(1 - one for one in odds)
        tests = [(score.value, score.rule, scale(book, score.sides)) for score in scores]
        several = json.dumps({"tests": tests, "needsAll": needs_all})
        return self._replace(chance=round(100 * chance), several=several)

    def against_by_ways(
        self, book: Rulebook, score: Score, ways: Sequence[tuple[int, int]], sure: int = 0
    ) -> Row:
        """For a move with another roll, which takes no modifier.

        Each way is a chance out of 100 that this test decides the move, and the bonus that it
        then has. `sure` is the chance of a success without it.
        """
        decided = sum(
            share * redon.odds(score.value + bonus, score.rule).success for share, bonus in ways
        )
        test = (score.value, score.rule, scale(book, score.sides))
        return self._replace(
            score=score.value,
            chance=sure + (decided + 50) // 100,
            ways=json.dumps({"test": test, "ways": ways, "sure": sure}),
        )

    def against_both(self, book: Rulebook, first: Score, second: Score) -> Row:
        """The chance that both succeed, where only the first takes a modifier."""
        row = self.against_by_ways(book, first, [(second.odds.success, 0)])
        return row._replace(note=joined(self.note, second_roll(second)))


def second_roll(score: Score) -> str:
    return _("two rolls, the second at %(chance)s%%") % {"chance": score.odds.success}


class Step(NamedTuple):
    key: str
    name: str
    sign: str
    modifier: int
    divisor: int


def drawn(rows: Iterable[Row]) -> str:
    return fragments.rows("sheets/redon/roll_row.html", rows)


def choices(pairs: Iterable[tuple[str, str]], chosen: str = "") -> str:
    rows = [(key, name, key == chosen) for key, name in pairs]
    return fragments.rows("sheets/redon/options.html", [tuple(rows)])


def roller(
    seat: Seat, sheet: Sheet, log: Sequence[Logged], fractions: bool = False
) -> dict[str, Any]:
    """Only plain tests are made at a half or a third."""
    steps = [
        Step(
            key, say(step.name), step.fraction or signed(step.modifier), step.modifier, step.divisor
        )
        for key, step in book_of(seat).difficulties.items()
        if fractions or step.divisor == 1
    ]
    return {
        "do": actions_url(seat),
        "tables": _tables(),
        "difficulties": fragments.rows("sheets/redon/difficulty.html", steps),
        "result": latest.recent_panel(seat, sheet, log),
    }


@cache
def _tables() -> list[tuple[str, str]]:
    """For each rule, the chance at every score from 0 to the last that matters."""
    return [
        (rule, ",".join(str(redon.odds(score, rule).success) for score in range(sides(rule) + 1)))
        for rule in get_args(Rule)
    ]
