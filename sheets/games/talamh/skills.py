"""The first page of a sheet: characteristics and skills."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import say
from rules import talamh
from rules.sheet import Sheet
from rules.tables import held
from rules.talamh import Rulebook
from rules.talamh.keys import CHARACTERISTIC
from sheets.games.talamh.roller import RollRow, chance_of, drawn, roller, skill_rows
from sheets.games.talamh.table import book_of
from sheets.games.talamh.wording import trait_name
from sheets.log.feed import Logged
from sheets.seat import Seat

STRONG = 50  # From here a skill is listed first. A matter of layout, not a rule.


class Tile(NamedTuple):
    subject: str
    name: str
    short: str
    value: int
    score: int
    chance: int


def skills_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book = book_of(seat)
    groups: tuple[list[RollRow], ...] = ([], [], [])
    strong, mystic, others = groups
    for row in sorted(skill_rows(sheet, book, sheet.skills)):
        (mystic if row.note else strong if row.score >= STRONG else others).append(row)
    titles = (_("Strong points"), _("Mystic skills"), _("Other skills"))
    traits = [(key, trait_name(book, key)) for key in book.traits]
    return roller(seat, sheet, log) | {
        "characteristics": fragments.rows("sheets/talamh/characteristic.html", _tiles(sheet, book)),
        "groups": [
            (title, drawn(rows)) for title, rows in zip(titles, groups, strict=True) if rows
        ],
        "trait_choices": fragments.rows("sheets/talamh/trait_choice.html", traits),
    }


def _tiles(sheet: Sheet, book: Rulebook) -> Iterable[Tile]:
    penalty = talamh.wound_penalty(sheet, book)
    for key, entry in held(book.characteristics, sheet.stats, CHARACTERISTIC).items():
        subject = CHARACTERISTIC + key
        score = talamh.score_of(sheet, book, subject)
        chance = chance_of(book, score + penalty)
        yield Tile(subject, say(entry.name), say(entry.short), sheet.stat(subject), score, chance)
