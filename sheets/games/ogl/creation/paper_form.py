"""The form for copying a paper sheet. A blank field shows what the rules will put there."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from pages.wording import say
from rules import ogl
from rules.ogl import creation
from rules.ogl.creation import Paper
from rules.ogl.keys import CHARACTERISTIC, HERO_POINTS, IMPROVEMENT_ROLLS, SKILL, SPELL
from rules.rulebook import Named
from rules.text import fold
from sheets.creation.copying import Row, number_rows
from sheets.creation.wizard import Choices
from sheets.games.ogl.creation.paper import LEFT, MAGIC_LEFT, OWN, Reading
from sheets.games.ogl.creation.skills import KINDS
from sheets.games.ogl.creation.specialities import Options
from sheets.games.ogl.table import book_of
from sheets.seat import Seat


def page(seat: Seat, typed: Choices) -> dict[str, Any]:
    book = book_of(seat)
    reading = Reading(typed, book)
    usual = creation.copy_paper(Paper(characteristics=reading.paper.characteristics), book)[0]
    box = reading.box

    def stat(label: str, key: str) -> Row:
        return Row(label, "", (box(key, usual.stat(key)),))

    body = [
        Row(say(spot.name), "heart", (box(LEFT + key, spot.maximum)._replace(signed=True),))
        for key, spot in reversed(ogl.body_of(usual, book).items())
    ]
    magic = box(MAGIC_LEFT, ogl.attributes_of(usual, book).magic_points)
    points = [
        Row(_("Magic points left"), "", (magic,)),
        stat(_("Hero points"), HERO_POINTS),
        stat(_("Improvement rolls"), IMPROVEMENT_ROLLS),
    ]
    skills: dict[str, list[Row]] = {kind: [] for kind in KINDS}
    for key, name in _options(book.skills):
        if key not in book.variants:
            base = usual.skills[key].value if key in usual.skills else "—"
            skills[book.skills[key].kind].append(
                Row(name, "", (box(SKILL + key, base),), fold(name))
            )
    return {
        **reading.gear(),
        "choices": typed,
        "backgrounds": _options(book.backgrounds),
        "professions": _options(book.professions),
        "characteristics": number_rows(
            stat(say(entry.name), CHARACTERISTIC + key)
            for key, entry in book.characteristics.items()
        ),
        "body": number_rows(body),
        "points": number_rows(points),
        "skills": [(KINDS[kind], number_rows(rows)) for kind, rows in skills.items()],
        "own": reading.own_skills(OWN, _("Speciality"), _("Skill"), _options(book.families)),
        "spells": [(SPELL + key, name) for key, name in _options(book.spells)],
    }


def _options(table: Mapping[str, Named]) -> Options:
    names = ((key, say(entry.name)) for key, entry in table.items())
    return tuple(sorted(names, key=lambda option: fold(option[1])))
