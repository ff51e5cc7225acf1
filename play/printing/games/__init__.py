"""What printing asks of each game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from django.utils.module_loading import import_string

from pages.wording import language, say
from play.printing.printable import Figures, Score
from rules.formula import Formula
from rules.rulebook import Named, Rulebook
from rules.sheet import Sheet
from rules.text import fold


@dataclass(frozen=True)
class Printer[Book: Rulebook]:
    figures: Callable[[Sheet, Book, Mapping[str, str]], Figures]  # Last, the profile.
    specimen: Callable[[Book], Sheet]  # Has every line that a blank sheet prints.


@cache
def printer_of(game: str) -> Printer[Any]:
    printer: Printer[Any] = import_string(f"play.printing.games.{game}.PRINTER")
    return printer


def by_name(scores: Iterable[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: fold(score.name))


def name_in(table: Mapping[str, Named], key: str) -> str:
    return say(table[key].name) if key in table else ""


def in_short(formula: Formula, book: Rulebook) -> str:
    """Such as "STR+DEX"."""
    return formula.spelled(_terms(book, language())).replace(" ", "")


@lru_cache(maxsize=16)
def _terms(book: Rulebook, language: str) -> dict[str, str]:
    return {key: word(language) for key, word in book.terms.items()}
