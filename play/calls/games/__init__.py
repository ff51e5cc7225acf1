"""What calls ask of a game. Each game's module has its `RULES`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple, NoReturn

from django.utils.module_loading import import_string

from play.calls.models import Kind
from rules.dice import Dice
from rules.rulebook import Difficulty, Rulebook
from rules.sheet import Sheet
from sheets.games import Asked
from sheets.trials import Tried


class Went(NamedTuple):
    """How a test went, second rolls included."""

    grade: str
    quality: int
    score: int
    dice: str
    # In a game that compares the dice themselves: what they count as, and what they show.
    # Both are as secret as `dice`.
    total: int | None = None
    roll: int = 0


Contender = int | Went  # A score that is still to be rolled, or how it went.


def _not_offered(*args: object) -> NoReturn:
    raise NotImplementedError("This belongs to a kind of call that the game does not offer.")


@dataclass(frozen=True)
class Rules[Book: Rulebook]:
    """A game gives only what its `kinds` of call need."""

    second_rolls: Collection[str]  # The kinds of entry that improve a test.
    characteristics: Callable[[Book], Sequence[str]]  # As subjects.
    # With every modifier, from the stats and that one skill. Refuses if it cannot be tested.
    score: Callable[[Sheet, Book, Asked, Mapping[str, str]], int]
    chance: Callable[[Book, int], int]  # Of a score, out of 100.
    went: Callable[[Tried], Went]
    quality_words: Callable[[int], str] = lambda quality: ""
    kinds: Sequence[Kind] = (Kind.REQUEST, Kind.OPPOSED, Kind.PASSIVE, Kind.LONG)
    hastes: Callable[[Book], Mapping[str, Difficulty]] = lambda book: {}
    # By subject, the scores that can be tested and have no row on the sheet.
    derived: Callable[[Sheet, Book], Mapping[str, int]] = lambda sheet, book: {}
    usual: Sequence[str] = ()  # The subjects offered first. By default, the game's usual skill.
    replays_ties: bool = False
    bare_score: Callable[[Book, int, Asked], int] = _not_offered  # From a percentage, no sheet.
    bare_test: Callable[[Book, int, Asked, Dice], dict[str, Any]] = _not_offered  # Its facts.
    # Towards a long action, or as a passive side's penalty.
    earned: Callable[[Went], int] = _not_offered
    winner: Callable[[Went, Went], int | None] = _not_offered  # 0 or 1, when both are active.
    # For the first to win, the second, and neither.
    opposed_odds: Callable[[Book, Contender, Contender], Sequence[Fraction]] = _not_offered
    # For the active side to succeed.
    passive_odds: Callable[[Book, int, Contender], Fraction] = _not_offered
    largest_target: int = 0  # Of a long action, or the people in a large group.
    is_reached: Callable[[int, int], bool] = _not_offered  # From a total and its target.
    # Scores that roll in turn, and the target less the total. None if none can succeed.
    expected_tries: Callable[[Book, tuple[int, ...], int], float | None] = _not_offered
    # In a competition or an opposed test, from 1. If given, `winner` is not needed.
    places: Callable[[Book, Sequence[Went]], Sequence[int]] | None = None
    why_placed: Callable[[Sequence[Went]], str] = lambda tests: ""  # Where grades do not show it.
    # For each to come first alone.
    competition_odds: Callable[[Book, Sequence[Contender]], Sequence[Fraction]] = _not_offered
    assistance: Callable[[int], int] = _not_offered  # What a helper of that score adds.
    assisted: Callable[[Asked, Sequence[int]], Asked] = _not_offered  # By helpers of those scores.
    crowd: Callable[[int, int], int] = _not_offered  # From a score and a head count, who succeed.


@cache
def rules_of(game: str) -> Rules[Any]:
    rules: Rules[Any] = import_string(f"play.calls.games.{game}.RULES")
    return rules
