from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from play.calls.games import Contender, Rules, Went
from rules import talamh
from rules.dice import Dice, SeededDice, percentile
from rules.outcome import Grade
from rules.sheet import Sheet
from rules.talamh import Result, Rulebook, contests
from rules.talamh.keys import CHARACTERISTIC
from sheets.games import Asked
from sheets.games.talamh import rolling
from sheets.games.talamh.wording import faces
from sheets.trials import Tried

SECOND_ROLLS = ("heroic", "mystic")


def score(sheet: Sheet, book: Rulebook, asked: Asked, scene: Mapping[str, str]) -> int:
    """Read from a rehearsal of the test, so that the two cannot disagree."""
    return int(rolling.test(sheet, book, asked, SeededDice(0), scene).facts["score"])


def bare_score(book: Rulebook, percentage: int, asked: Asked) -> int:
    return percentage + book.difficulties[asked.difficulty or "ordinary"].modifier + asked.modifier


def bare_test(book: Rulebook, percentage: int, asked: Asked, dice: Dice) -> dict[str, Any]:
    roll = percentile(dice)
    result = talamh.resolve(bare_score(book, percentage, asked), roll, 0, book.switches)
    return {**result._asdict(), "subject": asked.subject, "roll": roll}


def went(tried: Tried) -> Went:
    first = tried.facts
    added = sum(tried.sequels[kind]["added"] for kind in SECOND_ROLLS if kind in tried.sequels)
    return Went(first["grade"], first["quality"] + added, first["score"], faces(first["roll"]))


def winner(first: Went, second: Went) -> int | None:
    side = contests.oppose(_result(first), _result(second))
    return ("first", "second").index(side) if side else None


def opposed_odds(book: Rulebook, first: Contender, second: Contender) -> contests.ContestOdds:
    return contests.oppose_odds(_contender(first), _contender(second), book.switches)


def passive_odds(book: Rulebook, active: int, passive: Contender) -> Fraction:
    return contests.passive_odds(active, _contender(passive), book.switches)


def _result(test: Went) -> Result:
    return Result(Grade(test.grade), test.quality, test.score)


def _contender(side: Contender) -> contests.Contender:
    return _result(side) if isinstance(side, Went) else side


RULES: Rules[Rulebook] = Rules(
    second_rolls=SECOND_ROLLS,
    characteristics=lambda book: [CHARACTERISTIC + key for key in book.characteristics],
    score=score,
    bare_score=bare_score,
    bare_test=bare_test,
    chance=lambda book, score: talamh.odds(score, book.switches).success,
    went=went,
    quality_words=lambda quality: _("QR %(quality)s") % {"quality": quality},
    earned=lambda test: contests.earned(_result(test)),
    winner=winner,
    opposed_odds=opposed_odds,
    passive_odds=passive_odds,
    largest_target=contests.MAX_TARGET,
    is_reached=contests.is_reached,
    expected_tries=lambda book, scores, left: contests.expected_tries_in_turn(
        scores, left, book.switches
    ),
)
