"""The form for copying a paper sheet. A blank field shows what the rules will put there."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pages import fragments
from pages.wording import say
from rules import redon
from rules.redon import creation, keys
from rules.rulebook import Named
from rules.text import fold
from sheets.creation.copying import Row, number_rows
from sheets.creation.wizard import Choices
from sheets.games.redon.creation.paper import COMBAT, OWN, RANK, SCORE, Reading
from sheets.games.redon.table import book_of
from sheets.seat import Seat


def page(seat: Seat, typed: Choices) -> dict[str, Any]:
    book = book_of(seat)
    reading = Reading(typed, book)
    box, sheet = reading.box, creation.copy_paper(reading.paper, book)[0]

    def row(label: str, field: str, default: int | str) -> Row:
        return Row(label, "", (box(field, default),))

    def score(subject: str) -> Row:
        name = say(redon.subject_name(book, subject))
        return row(name, SCORE + subject, redon.derive(sheet, book, subject))

    def aptitude(key: str) -> Row:
        name, _mark, boxes, _search = score(keys.SKILL + key)
        return Row(name, "", (box(RANK + key, sheet.skills[key].value), *boxes), fold(name))

    def select(label: str, field: str, table: Mapping[str, Named]) -> tuple[Any, ...]:
        options = sorted(((key, say(one.name)) for key, one in table.items()), key=_by_name)
        return label, field, tuple(options), typed.get(field, "")

    selects = [
        select(_("Race"), "race", book.races),
        select(pgettext("redon", "Profession"), "profession", book.professions),
        select(_("Class group"), "group", book.groups),
    ]
    career = [
        row(_("Level"), "level", 1),
        row(_("Experience"), "experience", sheet.stat(keys.BANKED)),
        row(_("Height in centimetres"), "height", "—"),
    ]
    qualities = [
        row(say(one.name), keys.CHARACTERISTIC + key, sheet.stat(keys.CHARACTERISTIC + key))
        for key, one in book.characteristics.items()
    ]
    left = row(_("Hit points left"), "hit_points_left", redon.base_of(sheet, book, keys.HIT_POINTS))
    links = tuple(
        (key + suffix, f"{say(one.name)} · {die}")
        for suffix, die in (("", "D20"), (keys.PERCENT, "D100"))
        for key, one in book.characteristics.items()
    )
    job = book.professions.get(reading.paper.profession)
    aptitudes = sorted(map(aptitude, book.skills), key=lambda one: one.search)
    return reading.gear() | {
        "choices": typed,
        "selects": fragments.rows("sheets/redon/creation/paper_select.html", selects),
        "career": number_rows(career),
        "qualities": number_rows(qualities),
        "combat": number_rows([*map(score, COMBAT[:3]), left, *map(score, COMBAT[3:])]),
        "saves": number_rows(score(keys.SAVE + key) for key in book.saves),
        "aptitudes": fragments.rows("sheets/redon/creation/paper_aptitude.html", aptitudes),
        "own": reading.own_skills(OWN, _("Aptitude"), _("Quality and die"), links),
        "techniques": [
            (key, say(one.name), key in reading.paper.techniques, job and key in job.techniques)
            for key, one in book.techniques.items()
        ],
    }


def _by_name(option: tuple[str, str]) -> str:
    return fold(option[1])
