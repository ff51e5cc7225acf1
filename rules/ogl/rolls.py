"""Testing a skill or a characteristic: alone, or against a score."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from rules.dice import Dice, parse
from rules.ogl import entries
from rules.ogl.book import Rulebook
from rules.ogl.contests import oppose, oppose_odds
from rules.ogl.grades import Odds, Rating, critical_value, odds, resolve, result_of
from rules.ogl.keys import SIGHT, SKILL, find
from rules.ogl.scores import Burdens
from rules.ogl.skills import MAX_SCORE, entry_of, family_of
from rules.outcome import Grade, Outcome, Rolled
from rules.refusal import check_range
from rules.sheet import Sheet

MAX_MODIFIER = 999
MAX_HELPERS = 50
Facts = dict[str, Any]


class Terms(NamedTuple):
    """What the table chooses for a test. Everything adds up."""

    difficulty: str = "normal"
    haste: str = "normal"
    modifier: int = 0
    situations: tuple[str, ...] = ()  # Keys of `book.situations`.
    helpers: tuple[int, ...] = ()  # The effective score of each.
    light: str = ""  # A key of `book.lights`. It reaches Perception and attacks.


PLAIN = Terms()


class Check(NamedTuple):
    """A test that is ready to roll."""

    subject: str
    rating: Rating
    facts: Facts

    @property
    def score(self) -> int:
        return self.rating.base + self.rating.modifier

    @property
    def odds(self) -> Odds:
        return odds(*self.rating)

    def noting(self, **facts: object) -> Check:
        return self._replace(facts=self.facts | facts)


def prepare(
    sheet: Sheet,
    book: Rulebook,
    subject: str,
    terms: Terms = PLAIN,
    extras: Mapping[str, int] | None = None,
    untrained: bool = False,
) -> Check:
    """Its facts list every part of the score, leaving out those that are zero:

    score = base + modifier + sum(penalties) + sum(modifiers) + sum(situations).
    `modifiers` has "difficulty", "haste", "assistance", "light", and the action's own `extras`.
    """
    check_range(terms.modifier, -MAX_MODIFIER, MAX_MODIFIER)
    check_range(len(terms.helpers), 0, MAX_HELPERS)
    for helper in terms.helpers:
        check_range(helper, -MAX_SCORE, MAX_SCORE)
    book.check_difficulty(terms.difficulty)
    base, effective, penalties = Burdens(sheet, book).subject(subject, untrained)
    haste, light = find(book.hastes, terms.haste), light_seen(sheet, book, terms.light)
    parts = {
        "difficulty": book.difficulties[terms.difficulty].modifier,
        "haste": haste.modifier,
        "assistance": sum(map(critical_value, terms.helpers)),
        "light": light.sight if subject == SKILL + "perception" else 0,
        **(extras or {}),
    }
    situations = {key: find(book.situations, key).modifier for key in terms.situations}
    score = effective + terms.modifier + sum(parts.values()) + sum(situations.values())
    entry = entry_of(book, subject.removeprefix(SKILL))
    facts = {
        "subject": subject,
        "name": sheet.own_name(subject),
        "base": base,
        "difficulty": terms.difficulty,
        "haste": terms.haste,
        "modifier": terms.modifier,
        "penalties": penalties,
        "modifiers": {part: amount for part, amount in parts.items() if amount},
        "situations": situations,
        "score": score,
        "time": haste.time,
        "seconds": duration(book, terms.haste, entry.seconds) if entry and entry.seconds else None,
    }
    return Check(subject, Rating(base, score - base), facts)


def duration(book: Rulebook, haste: str, normal: int) -> int:
    """In the unit of `normal`, rounded up. 0 is almost at once."""
    return -(-normal * find(book.hastes, haste).time // 100)


def light_seen(sheet: Sheet, book: Rulebook, light: str) -> entries.Light:
    """Night sight lifts all but pitch black by one level, and dark sight lifts that."""
    levels = list(book.lights)
    if not light:
        return book.lights[levels[0]]
    find(book.lights, light)
    level, sight = levels.index(light), sheet.stat(SIGHT)
    lifted = sight == (2 if level == len(levels) - 1 else 1)
    return book.lights[levels[max(0, level - lifted)]]


def situations_for(book: Rulebook, key: str) -> list[str]:
    """Those worth offering for a skill, or for an attack that is "close" or "ranged"."""
    names = {key, family_of(book, key)}
    return [one for one, entry in book.situations.items() if names.intersection(entry.applies)]


class Roller:
    """The dice of one action, and the rows that it logs."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.rows: list[Rolled] = []

    def test(self, check: Check, purpose: str = "test") -> Facts:
        roll, typed = self.dice.roll(100), self.dice.typed
        grade = resolve(check.rating.base, roll, check.rating.modifier).grade
        self.rows.append(Rolled(purpose, check.subject, roll, typed, check.score, grade))
        return check.facts | {"roll": roll, "grade": grade.value, "typed": typed}

    def against(self, check: Check, book: Rulebook, score: int, purpose: str = "test") -> Facts:
        """The character's die, then the other side's. A tie is rolled again."""
        while True:
            facts, other = self.test(check, purpose), resolve(score, self.dice.roll(100))
            contest = oppose(result_of(facts), other, book.switches)
            if contest.winner:
                against = {"score": score, "roll": other.roll, "grade": other.grade.value}
                return facts | {"against": against, "won": contest.winner == "first"}

    def amount(self, text: str) -> int:
        return max(0, parse(text).roll(self.dice).total)

    def outcome(self, kind: str, sheet: Sheet, facts: Facts) -> Outcome:
        self.dice.finish()
        return Outcome(kind, sheet, facts, tuple(self.rows))


def passed(facts: Mapping[str, Any]) -> bool:
    return Grade(facts["grade"]).succeeded


def roll(sheet: Sheet, check: Check, dice: Dice) -> Outcome:
    roller = Roller(dice)
    return roller.outcome("test", sheet, roller.test(check))


def test(sheet: Sheet, book: Rulebook, subject: str, terms: Terms, dice: Dice) -> Outcome:
    return roll(sheet, prepare(sheet, book, subject, terms), dice)


def roll_against(sheet: Sheet, book: Rulebook, check: Check, score: int, dice: Dice) -> Outcome:
    """Oppose someone with no sheet, such as a lock's maker. Adds the facts `against` and `won`."""
    check_range(score, 0, MAX_SCORE)
    roller = Roller(dice)
    return roller.outcome("test", sheet, roller.against(check, book, score))


def chance_against(book: Rulebook, check: Check, score: int) -> Fraction:
    """Of winning `roll_against`, where ties are rolled again."""
    won, lost, _tied = oppose_odds(check.rating, Rating(score), book.switches)
    return won / (won + lost)
