"""The page of skills, and the roll form that it shares with the Combat tab."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import language, say, signed
from rules import ogl
from rules.ogl import Rulebook, Score
from rules.ogl.grades import NEVER_FUMBLES
from rules.ogl.keys import CHARACTERISTIC, SKILL
from rules.ogl.rolls import light_seen, situations_for
from rules.ogl.scores import Burdens
from rules.ogl.skills import entry_of, knows
from rules.sheet import Sheet
from rules.tables import held
from rules.text import fold
from sheets import latest
from sheets.games.ogl.table import book_of, light_of
from sheets.games.ogl.wording import CAUSES, number, subject_name
from sheets.log.feed import Logged
from sheets.seat import Seat

SURE = 100  # From this modified score up, the chance no longer changes.
# Each hundred of an unmodified skill, from 200, has fewer rolls that always fail.
HUNDREDS = range(2, NEVER_FUMBLES // 100 + 1)


class RollRow(NamedTuple):
    search: str  # First, so that rows sort by it.
    id: str
    subject: str
    name: str
    mark: str
    score: str
    effective: int
    table: str
    chance: int
    note: str
    moves: str  # What each option adds to this row, as "flurry:-20 mist:-20".


class Tile(NamedTuple):
    subject: str
    name: str
    short: str
    value: int
    score: int
    table: str
    chance: int


class Step(NamedTuple):
    key: str
    name: str
    modifier: int


def roll_row(
    subject: str, name: str, mark: str, base: int, effective: int, note: str, moves: dict[str, int]
) -> RollRow:
    return RollRow(
        *(fold(name), subject.removeprefix(SKILL).replace(".", "-"), subject, name, mark),
        *(number(effective), effective, _table(base), ogl.odds(base, effective - base).success),
        *(note, " ".join(f"{option}:{amount}" for option, amount in moves.items() if amount)),
    )


def drawn(rows: Iterable[RollRow]) -> str:
    return fragments.rows("sheets/ogl/roll_row.html", rows)


def explained(base: int, penalties: Iterable[tuple[str, int]]) -> str:
    """Such as "base 60, armour −12"; empty if nothing hinders the skill."""
    parts = [f"{CAUSES[cause]}\u00a0{signed(amount)}" for cause, amount in penalties]
    return ", ".join([_("base %(score)s") % {"score": base}, *parts]) if parts else ""


def situation_moves(book: Rulebook, key: str) -> dict[str, int]:
    return {one: book.situations[one].modifier for one in situations_for(book, key)}


def ability(sheet: Sheet, book: Rulebook, key: str) -> tuple[int, str] | None:
    """The effective score, by which the party is ranked."""
    if not knows(sheet, book, key):
        return None
    base, effective, _penalties = ogl.score_of(sheet, book, SKILL + key)
    return effective, number(effective) + (f" ({base})" if effective != base else "")


def roller(
    seat: Seat, sheet: Sheet, log: Sequence[Logged], situations: tuple[str, ...]
) -> dict[str, Any]:
    return _choices(book_of(seat), language(), situations) | {
        "result": latest.recent_panel(seat, sheet, log)
    }


def skills_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book, code = book_of(seat), language()
    darkness = light_seen(sheet, book, light_of(seat)).sight
    titles = {"basic": _("Basic skills"), "advanced": _("Advanced skills")}
    titles["weapon"] = _("Weapon skills")
    groups: dict[str, list[RollRow]] = {group: [] for group in titles}
    for key, (base, _effective, penalties) in ogl.skill_scores(sheet, book).items():
        causes = tuple(penalties.items())
        if darkness and key == "perception":
            causes += (("light", darkness),)
        group, row = _skill_row(book, code, key, sheet.own_name(key), base, causes)
        groups[group].append(row)
    return roller(seat, sheet, log, _skill_situations(book)) | {
        "characteristics": fragments.rows("sheets/ogl/characteristic.html", _tiles(sheet, book)),
        "groups": [(titles[key], drawn(sorted(rows))) for key, rows in groups.items() if rows],
    }


@lru_cache(maxsize=20_000)
def _skill_row(
    book: Rulebook,
    language: str,
    key: str,
    name: str,
    base: int,
    causes: tuple[tuple[str, int], ...],
) -> tuple[str, RollRow]:
    entry = entry_of(book, key)
    kind = entry.kind if entry else "advanced"
    group = {"variant": "basic", "close": "weapon", "ranged": "weapon"}.get(kind, kind)
    mark = "mystic" if entry and entry.magical else group
    effective = base + sum(amount for _cause, amount in causes)
    title, note = subject_name(book, SKILL + key, name), explained(base, causes)
    moves = situation_moves(book, key)
    return group, roll_row(SKILL + key, title, mark, base, effective, note, moves)


def _tiles(sheet: Sheet, book: Rulebook) -> Iterable[Tile]:
    burdens, values = Burdens(sheet, book), ogl.current_characteristics(sheet, book)
    for key, entry in held(book.characteristics, sheet.stats, CHARACTERISTIC).items():
        score: Score = burdens.subject(CHARACTERISTIC + key)
        chance = ogl.odds(score.base, score.effective - score.base).success
        names = say(entry.name), say(entry.short)
        yield Tile(
            CHARACTERISTIC + key, *names, values[key], score.effective, _table(score.base), chance
        )


def _table(base: int) -> str:
    hundreds = min(base // 100, HUNDREDS[-1])
    return f"over{hundreds}" if hundreds in HUNDREDS else ""


@lru_cache(maxsize=64)
def _skill_situations(book: Rulebook) -> tuple[str, ...]:
    found = {one for key in book.skills for one in situations_for(book, key)}
    return tuple(key for key in book.situations if key in found)


@lru_cache(maxsize=256)
def _choices(book: Rulebook, language: str, situations: tuple[str, ...]) -> dict[str, Any]:
    def chances(base: int) -> str:
        return ",".join(str(ogl.odds(base, score - base).success) for score in range(SURE + 1))

    def steps(template: str, entries: Any, keys: Iterable[str]) -> str:
        rows = (Step(key, say(entries[key].name), entries[key].modifier) for key in keys)
        return fragments.rows(f"sheets/{template}.html", rows)

    tables = tuple((_table(100 * hundreds), chances(100 * hundreds)) for hundreds in HUNDREDS)
    return {
        "chances": chances(0),
        "tables": fragments.rows("sheets/ogl/table.html", tables),
        "difficulties": steps("difficulty", book.difficulties, book.difficulties),
        "hastes": steps("ogl/haste", book.hastes, book.hastes),
        "situations": steps("ogl/situation", book.situations, situations),
    }
