from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Self

from django.utils.translation import gettext as _

from play.calls.games import Contender, Rules, Went
from play.calls.models import Kind
from rules import ogl
from rules.dice import Dice, SeededDice, percentile
from rules.ogl import Rating, Result, Rulebook, contests
from rules.ogl.grades import critical_value
from rules.ogl.keys import CHARACTERISTIC, SKILL
from rules.ogl.skills import value_of
from rules.outcome import Grade
from rules.sheet import Sheet
from sheets.games import Asked
from sheets.games.ogl.results import REROLL, standing
from sheets.games.ogl.terms import terms_of, test
from sheets.trials import Tried


class Rated(int):
    """A modified score that knows its skill, which decides the rolls that always fail."""

    base: int

    def __new__(cls, score: int, base: int) -> Self:
        rated = super().__new__(cls, score)
        rated.base = base
        return rated

    def __sub__(self, penalty: int) -> Rated:
        return Rated(int(self) - penalty, self.base)


def score(sheet: Sheet, book: Rulebook, asked: Asked, scene: Mapping[str, str]) -> int:
    """Read from a rehearsal of the test, so that the two cannot disagree."""
    facts = test(sheet, book, asked, SeededDice(0), scene).facts
    return Rated(facts["score"], facts["base"])


def bare_score(book: Rulebook, percentage: int, asked: Asked) -> int:
    terms = terms_of(book, asked)
    steps = book.difficulties[terms.difficulty], book.hastes[terms.haste]
    return Rated(percentage + sum(step.modifier for step in steps) + asked.modifier, percentage)


def bare_test(book: Rulebook, percentage: int, asked: Asked, dice: Dice) -> dict[str, Any]:
    base, modifier = _rating(bare_score(book, percentage, asked))
    return {**ogl.resolve(base, percentile(dice), modifier)._asdict(), "subject": asked.subject}


def assisted(asked: Asked, scores: Sequence[int]) -> Asked:
    helpers = " ".join(str(max(0, int(score))) for score in scores)
    return asked._replace(options=(*asked.options, ("helpers", helpers)))


def went(tried: Tried) -> Went:
    result = ogl.result_of(standing(tried.facts, tried.sequels))
    return Went(
        result.grade, 0, result.score, f"{result.roll % 100:02d}", result.total, result.roll
    )


def odds(book: Rulebook, field: Sequence[Contender]) -> list[Fraction]:
    sides = [_result(one) if isinstance(one, Went) else _rating(one) for one in field]
    return contests.competition_odds(sides, book.switches)


def opposed_odds(book: Rulebook, first: Contender, second: Contender) -> list[Fraction]:
    mine, theirs = odds(book, [first, second])
    return [mine, theirs, 1 - mine - theirs]


def why_placed(tests: Sequence[Went]) -> str:
    successes = sum(Grade(one.grade).succeeded for one in tests)
    if not successes:
        return _("Between failures, the lower roll wins.")
    return _("Between equal successes, the higher roll wins.") if successes > 1 else ""


def _rating(score: int) -> Rating:
    assert isinstance(score, Rated)
    return Rating(score.base, int(score) - score.base)


def _result(made: Went) -> Result:
    return Result(Grade(made.grade), made.roll, made.score)


RULES: Rules[Rulebook] = Rules(
    kinds=(Kind.REQUEST, Kind.OPPOSED, Kind.ASSISTED, Kind.TEAM, Kind.COMPETITION, Kind.CROWD),
    second_rolls=(REROLL,),
    characteristics=lambda book: [CHARACTERISTIC + key for key in book.characteristics],
    hastes=lambda book: book.hastes,
    derived=lambda sheet, book: {SKILL + key: value_of(sheet, book, key) for key in book.variants},
    score=score,
    bare_score=bare_score,
    bare_test=bare_test,
    chance=lambda book, score: ogl.odds(*_rating(score)).success,
    went=went,
    places=lambda book, tests: contests.places([_result(one) for one in tests], book.switches),
    why_placed=why_placed,
    replays_ties=True,
    opposed_odds=opposed_odds,
    competition_odds=odds,
    assistance=critical_value,
    assisted=assisted,
    crowd=contests.large_group,
    largest_target=contests.MAX_CROWD,
)
