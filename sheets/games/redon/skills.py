"""The first page of a sheet: qualities, saves and aptitudes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import remembered_words, say
from rules import redon
from rules.redon import Rulebook, keys
from rules.sheet import Sheet
from rules.tables import held
from rules.text import fold
from sheets.games.redon.roller import Row, choices, drawn, roller
from sheets.games.redon.table import book_of
from sheets.games.redon.wording import joined, options, subject_name
from sheets.log.feed import Logged
from sheets.names import skill_name
from sheets.seat import Seat


class Tile(NamedTuple):
    subject: str
    name: str
    short: str
    score: int
    lowered: bool
    chance: int
    rule: str


def skills_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book = book_of(seat)
    trained, others = _aptitudes(sheet, book)
    qualities = {True: list[Tile](), False: list[Tile]()}
    for key, entry in held(book.characteristics, sheet.stats, keys.CHARACTERISTIC).items():
        name, short = say(entry.name), say(entry.short)
        qualities[entry.major].append(_tile(sheet, book, keys.CHARACTERISTIC + key, name, short))
    saves = [
        _tile(sheet, book, keys.SAVE + key, subject_name(book, keys.SAVE + key), name)
        for key, name in options(book.saves)
    ]
    groups = [(_("Trained aptitudes"), trained), (_("Other aptitudes"), others)]
    return roller(seat, sheet, log, fractions=True) | {
        "majors": _drawn(qualities[True]),
        "minors": _drawn(qualities[False]),
        "saves": _drawn(saves),
        "groups": [
            (title, drawn(sorted(rows, key=lambda row: row.search)))
            for title, rows in groups
            if rows
        ],
        "qualities": choices(options(book.characteristics)),
    }


def ability(sheet: Sheet, book: Rulebook, key: str) -> tuple[int, str] | None:
    if key not in book.skills and key not in sheet.skills:
        return None
    score = redon.score_of(sheet, book, keys.SKILL + key)
    chance = f"{score.odds.success}\u00a0%"
    return score.odds.success, chance if score.sides == 100 else joined(str(score.value), chance)


@remembered_words
def _aptitudes(sheet: Sheet, book: Rulebook) -> tuple[list[Row], list[Row]]:
    """Those that are trained, then the others."""
    trained: list[Row] = []
    others: list[Row] = []
    for key in {**book.skills, **sheet.skills}:
        is_trained = key not in book.skills or redon.aptitude_of(sheet, book, key).rank > 1
        (trained if is_trained else others).append(_aptitude(sheet, book, key))
    search = Row("", "test", keys.SEARCH, subject_name(book, keys.SEARCH))
    search = search._replace(search=fold(search.name), note=_("Wisdom and Intelligence"))
    others.append(search.against(book, redon.score_of(sheet, book, keys.SEARCH)))
    return trained, others


def _aptitude(sheet: Sheet, book: Rulebook, key: str) -> Row:
    rank, quality, die = redon.aptitude_of(sheet, book, key)
    name = skill_name(book, key, sheet.skills[key].name if key in sheet.skills else "")
    note = joined(
        say(book.characteristics[quality].short),
        _("rank %(rank)s") % {"rank": rank},
        "D100" if die == 100 else "",
    )
    row = Row("", "test", keys.SKILL + key, name, note, search=fold(name))
    return row.against(book, redon.score_of(sheet, book, row.what))


def _tile(sheet: Sheet, book: Rulebook, subject: str, name: str, short: str) -> Tile:
    score = redon.score_of(sheet, book, subject)
    return Tile(
        subject, name, short, score.value, score.penalty < 0, score.odds.success, score.rule
    )


def _drawn(tiles: list[Tile]) -> str:
    return fragments.rows("sheets/redon/tile.html", tiles)
