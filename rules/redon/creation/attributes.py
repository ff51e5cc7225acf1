"""Rolling the qualities, and rolling them again at a growing penalty."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.dice import Dice, parse
from rules.drafts import Progress, progress, record, total
from rules.redon.book import Rulebook, entry
from rules.redon.creation.draft import Draft
from rules.redon.keys import CHARACTERISTIC, HEIGHT
from rules.refusal import Refusal, _

LOWEST = 1
MAX_THROWS = 20  # By then the stock penalty has long left nothing but the lowest value.


class QualityLine(NamedTuple):
    throws: int
    rolled: int  # The dice of the last throw.
    penalty: int  # Taken off them.
    racial: int
    value: int


class RerollOdds(NamedTuple):
    """Of the next throw, against the value that it would erase."""

    penalty: int
    better: Fraction
    same: Fraction
    worse: Fraction
    expected: Fraction


def roll_qualities(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    """The first throw of each, in the rulebook's order, and then the height."""
    return progress(draft, record(draft, wanted(draft, book), dice))


def reroll(draft: Draft, book: Rulebook, key: str, throws: int, dice: Dice) -> Progress[Draft]:
    """`throws` is how many the player has seen, so that a second tap throws nothing more."""
    line = _rolled_line(draft, book, key)
    if throws != line.throws:
        return progress(draft, draft)
    if throws >= MAX_THROWS:
        raise Refusal(_("A quality can be thrown at most %(limit)s times."), limit=MAX_THROWS)
    again = {_subject(key, throws + 1): book.characteristics[key].dice}
    return progress(draft, record(draft, again, dice), penalty=book.rerolls.penalty * throws)


def reroll_odds(draft: Draft, book: Rulebook, key: str) -> RerollOdds:
    line = _rolled_line(draft, book, key)
    penalty = book.rerolls.penalty * line.throws
    return throw_odds(book.characteristics[key].dice, penalty, line.racial, line.value)


def quality_lines(draft: Draft, book: Rulebook) -> dict[str, QualityLine]:
    """All of them, or none while they are still to be rolled."""
    race, lines = book.races.get(draft.race), {}
    for key, quality in book.characteristics.items():
        throws = 1
        while _subject(key, throws + 1) in draft.rolls:
            throws += 1
        rolled = total(draft, _subject(key, throws), quality.dice)
        if rolled is None:
            return {}
        penalty = book.rerolls.penalty * (throws - 1)
        racial = race.modifiers.get(key, 0) if race else 0
        lines[key] = QualityLine(throws, rolled, penalty, racial, _value(rolled, penalty, racial))
    return lines


def qualities(draft: Draft, book: Rulebook) -> dict[str, int]:
    return {key: line.value for key, line in quality_lines(draft, book).items()}


def height(draft: Draft, book: Rulebook) -> int:
    """In centimetres; 0 until there are a race and a roll."""
    rolled, race = total(draft, HEIGHT, book.creation.height), book.races.get(draft.race)
    return max(0, race.height + rolled) if race and rolled is not None else 0


def wanted(draft: Draft, book: Rulebook) -> dict[str, str]:
    first = {_subject(key, 1): quality.dice for key, quality in book.characteristics.items()}
    return first | {HEIGHT: book.creation.height}


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if not quality_lines(draft, book):
        yield Refusal(_("Roll the qualities."))


def _subject(key: str, throw: int) -> str:
    return f"{CHARACTERISTIC}{key}.{throw}"


def _value(rolled: int, penalty: int, racial: int) -> int:
    return max(LOWEST, rolled - penalty + racial)


def _rolled_line(draft: Draft, book: Rulebook, key: str) -> QualityLine:
    for refusal in problems(draft, book):
        raise refusal
    return entry(quality_lines(draft, book), key)


@lru_cache(maxsize=1024)
def throw_odds(dice: str, penalty: int, racial: int, current: int) -> RerollOdds:
    ways = [(_value(rolled, penalty, racial), p) for rolled, p in _distribution(dice).items()]
    none = Fraction()
    better = sum((p for value, p in ways if value > current), none)
    worse = sum((p for value, p in ways if value < current), none)
    expected = sum((value * p for value, p in ways), none)
    return RerollOdds(penalty, better, 1 - better - worse, worse, expected)


@lru_cache(maxsize=64)
def _distribution(dice: str) -> dict[int, Fraction]:
    return parse(dice).distribution()
