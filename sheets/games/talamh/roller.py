"""What both pages that roll have: rows with their chances, and the bar that adjusts them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pages import fragments
from pages.wording import language, say
from rules import talamh
from rules.sheet import Sheet, Skill
from rules.talamh import Rulebook
from rules.talamh.keys import SKILL
from rules.text import fold
from sheets import latest
from sheets.games.talamh.table import book_of
from sheets.log.feed import Logged
from sheets.names import skill_name
from sheets.seat import Seat

SURE = 101  # From this score up, the chance no longer changes.


class RollRow(NamedTuple):
    search: str  # First, so that rows sort by it.
    id: str
    subject: str
    name: str
    mark: str
    score: int
    chance: int
    note: str = ""


class Step(NamedTuple):
    key: str
    name: str
    modifier: int


def trait_of_skill(book: Rulebook, key: str, link: str) -> str:
    return book.skills[key].trait if key in book.skills else link


def roller(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book = book_of(seat)
    steps = [Step(key, say(step.name), step.modifier) for key, step in book.difficulties.items()]
    return {
        "chances": _chances(book),
        "difficulties": fragments.rows("sheets/difficulty.html", steps),
        "result": latest.recent_panel(seat, sheet, log),
    }


@lru_cache(maxsize=64)
def _chances(book: Rulebook) -> str:
    return ",".join(str(chance_of(book, score)) for score in range(SURE + 1))


def chance_of(book: Rulebook, score: int) -> int:
    return talamh.odds(score, book.switches).success


def drawn(rows: Iterable[RollRow]) -> str:
    return fragments.rows("sheets/talamh/roll_row.html", rows)


def skill_rows(sheet: Sheet, book: Rulebook, keys: Iterable[str]) -> list[RollRow]:
    code, penalty = language(), talamh.wound_penalty(sheet, book)
    return [_skill_row(book, code, key, sheet.skills[key], penalty) for key in keys]


@lru_cache(maxsize=20_000)
def _skill_row(book: Rulebook, language: str, key: str, skill: Skill, penalty: int) -> RollRow:
    name, mark = skill_name(book, key, skill.name), trait_of_skill(book, key, skill.link)
    place = book.skills[key].environment if key in book.skills else None
    note = say(book.environments[place].name) if place else ""
    chance = chance_of(book, skill.value + penalty)
    return RollRow(fold(name), key, SKILL + key, name, mark, skill.value, chance, note)
