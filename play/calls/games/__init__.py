"""What calls ask of a game. Each game's module has its `RULES`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, Generic, NamedTuple

from django.utils.module_loading import import_string

from rules.dice import Dice
from rules.sheet import Sheet
from sheets.games import Asked, Book
from sheets.trials import Tried


class Went(NamedTuple):
    """How a test went, second rolls included."""

    grade: str
    quality: int
    score: int
    dice: str


Contender = int | Went  # A score that is still to be rolled, or how it went.


@dataclass(frozen=True)
class Rules(Generic[Book]):
    second_rolls: Collection[str]  # The kinds of entry that improve a test.
    characteristics: Callable[[Book], Sequence[str]]  # As subjects.
    # With every modifier, from the stats and that one skill. Refuses if it cannot be tested.
    score: Callable[[Sheet, Book, Asked, Mapping[str, str]], int]
    bare_score: Callable[[Book, int, Asked], int]  # From a percentage, with no sheet.
    bare_test: Callable[[Book, int, Asked, Dice], dict[str, Any]]  # The facts of its test.
    chance: Callable[[Book, int], int]  # Of a score, out of 100.
    went: Callable[[Tried], Went]
    quality_words: Callable[[int], str]
    earned: Callable[[Went], int]  # Towards a long action, or as a passive side's penalty.
    winner: Callable[[Went, Went], int | None]  # 0 or 1, when both sides are active.
    # For the first to win, the second, and neither.
    opposed_odds: Callable[[Book, Contender, Contender], Sequence[Fraction]]
    passive_odds: Callable[[Book, int, Contender], Fraction]  # For the active side to succeed.
    largest_target: int
    is_reached: Callable[[int, int], bool]  # From a long action's total and its target.
    # Scores that roll in turn, and the target less the total. None if none can succeed.
    expected_tries: Callable[[Book, tuple[int, ...], int], float | None]


@cache
def rules_of(game: str) -> Rules[Any]:
    rules: Rules[Any] = import_string(f"play.calls.games.{game}.RULES")
    return rules
