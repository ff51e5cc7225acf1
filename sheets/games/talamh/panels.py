"""The vitals, and the two pages that roll: skills and combat."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import language, say
from rules import talamh
from rules.sheet import Sheet, Skill
from rules.tables import held
from rules.talamh import Rulebook, arms, combat
from rules.talamh.keys import CHARACTERISTIC, SKILL, TRAIT
from rules.text import fold
from sheets import latest
from sheets.games.talamh.table import book_of
from sheets.games.talamh.wording import item_figures, trait_name
from sheets.log.feed import Logged
from sheets.names import item_name, skill_name
from sheets.seat import Seat

STRONG = 50  # From here a skill is listed first. A matter of layout, not a rule.
SURE = 101  # From this score up, the chance no longer changes.


class Vitals(NamedTuple):
    left: int
    hit_points: int
    wound: str
    penalty: int
    traits: tuple[tuple[str, str, int], ...]
    accord: bool
    mystic_leave: bool


class RollRow(NamedTuple):
    search: str  # First, so that rows sort by it.
    id: str
    subject: str
    name: str
    mark: str
    score: int
    chance: int
    note: str = ""


class Tile(NamedTuple):
    subject: str
    name: str
    short: str
    value: int
    score: int
    chance: int


class Step(NamedTuple):
    key: str
    name: str
    modifier: int


def vitals(sheet: Sheet, book: Rulebook) -> Vitals:
    wound, maximum = talamh.wound(sheet, book), sheet.stat(talamh.HIT_POINTS)
    traits = held(book.traits, sheet.stats, TRAIT)
    return Vitals(
        left=maximum - sheet.stat(talamh.DAMAGE),
        hit_points=maximum,
        wound=say(book.wounds[wound].name) if wound else "",
        penalty=talamh.wound_penalty(sheet, book),
        traits=tuple((key, trait_name(book, key), sheet.stat(TRAIT + key)) for key in traits),
        accord=bool(sheet.stat(talamh.ACCORD)),
        mystic_leave=bool(sheet.stat(talamh.MYSTIC_LEAVE)),
    )


def trait_of_skill(book: Rulebook, key: str, link: str) -> str:
    return book.skills[key].trait if key in book.skills else link


def skills_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book = book_of(seat)
    groups: tuple[list[RollRow], ...] = ([], [], [])
    strong, mystic, others = groups
    for row in sorted(_skill_rows(sheet, book, sheet.skills)):
        (mystic if row.note else strong if row.score >= STRONG else others).append(row)
    titles = (_("Strong points"), _("Mystic skills"), _("Other skills"))
    traits = [(key, trait_name(book, key)) for key in book.traits]
    return _roller(seat, sheet, log) | {
        "characteristics": fragments.rows("sheets/talamh/characteristic.html", _tiles(sheet, book)),
        "groups": [
            (title, _drawn(rows)) for title, rows in zip(titles, groups, strict=True) if rows
        ],
        "trait_choices": fragments.rows("sheets/talamh/trait_choice.html", traits),
    }


def combat_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book = book_of(seat)
    weapons = []
    for key, item in sheet.items.items():
        weapon = arms.weapon_of(book, key)
        if weapon and weapon.skill in sheet.skills:
            [row] = _skill_rows(sheet, book, [weapon.skill])
            row = row._replace(
                id=f"with-{key}", name=item_name(book, key, item.name), note=item_figures(book, key)
            )
            weapons.append((not item.equipped, row))
    fighting = [key for key in sheet.skills if key in book.skills and book.skills[key].combat]
    current, worn = talamh.wound(sheet, book), combat.worn(sheet, book)
    return _roller(seat, sheet, log) | {
        "weapons": _drawn(row for _stowed, row in sorted(weapons)),
        "combat_skills": _drawn(sorted(_skill_rows(sheet, book, fighting))),
        "armour": combat.armour(worn),
        "shield": max((item.shield or 0 for item in worn), default=0),
        "wounds": [
            (say(level.name), say(level.description), key == current)
            for key, level in book.wounds.items()
        ],
    }


def _roller(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book = book_of(seat)
    steps = [Step(key, say(step.name), step.modifier) for key, step in book.difficulties.items()]
    return {
        "chances": _chances(book),
        "difficulties": fragments.rows("sheets/difficulty.html", steps),
        "result": latest.recent_panel(seat, sheet, log),
    }


@lru_cache(maxsize=64)
def _chances(book: Rulebook) -> str:
    return ",".join(str(_chance(book, score)) for score in range(SURE + 1))


def _chance(book: Rulebook, score: int) -> int:
    return talamh.odds(score, book.switches).success


def _drawn(rows: Iterable[RollRow]) -> str:
    return fragments.rows("sheets/talamh/roll_row.html", rows)


def _skill_rows(sheet: Sheet, book: Rulebook, keys: Iterable[str]) -> list[RollRow]:
    code, penalty = language(), talamh.wound_penalty(sheet, book)
    return [_skill_row(book, code, key, sheet.skills[key], penalty) for key in keys]


@lru_cache(maxsize=20_000)
def _skill_row(book: Rulebook, language: str, key: str, skill: Skill, penalty: int) -> RollRow:
    name, mark = skill_name(book, key, skill.name), trait_of_skill(book, key, skill.link)
    place = book.skills[key].environment if key in book.skills else None
    note = say(book.environments[place].name) if place else ""
    chance = _chance(book, skill.value + penalty)
    return RollRow(fold(name), key, SKILL + key, name, mark, skill.value, chance, note)


def _tiles(sheet: Sheet, book: Rulebook) -> Iterable[Tile]:
    penalty = talamh.wound_penalty(sheet, book)
    for key, entry in held(book.characteristics, sheet.stats, CHARACTERISTIC).items():
        subject = CHARACTERISTIC + key
        score = talamh.score_of(sheet, book, subject)
        chance = _chance(book, score + penalty)
        yield Tile(subject, say(entry.name), say(entry.short), sheet.stat(subject), score, chance)
