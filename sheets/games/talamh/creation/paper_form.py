"""The form for copying a paper sheet. A blank field shows what the rules will put there."""

from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import language, say
from rules.talamh import HIT_POINTS, Rulebook, creation
from rules.talamh.creation import Paper
from rules.talamh.keys import CHARACTERISTIC, SKILL, START, TRAIT
from rules.text import fold
from sheets.creation.copying import Box, Row, number_rows
from sheets.creation.wizard import Choices
from sheets.games.talamh.creation import identity
from sheets.games.talamh.creation.paper import OWN, Reading
from sheets.games.talamh.table import book_of
from sheets.games.talamh.wording import trait_name
from sheets.seat import Seat


def page(seat: Seat, typed: Choices) -> dict[str, Any]:
    book = book_of(seat)
    reading = Reading(typed, book)
    paper, box = reading.paper, reading.box
    bare = Paper(characteristics=paper.characteristics, starting=paper.starting)
    usual = creation.copy_paper(bare, book)[0]

    def stat(name: str) -> Box:
        return box(name, usual.stat(name))

    characteristics = [
        Row(say(entry.name), "", tuple(stat(part + key) for part in (START, CHARACTERISTIC)))
        for key, entry in book.characteristics.items()
    ]
    traits = tuple((key, trait_name(book, key)) for key in book.traits)
    left = usual.stat(HIT_POINTS) if paper.hit_points is None else paper.hit_points
    vitals = [
        *(Row(name, key, (stat(TRAIT + key),)) for key, name in traits),
        Row(_("Maximum hit points"), "heart", (stat(HIT_POINTS),)),
        Row(_("Hit points left"), "heart", (box("hit_points_left", left),)),
    ]
    skills: dict[bool, list[Row]] = {False: [], True: []}
    for search, key, name, mark in _skills(book, language()):
        base = usual.skills[key].value if key in usual.skills else "—"
        skills[key in book.mystic_skills].append(Row(name, mark, (box(SKILL + key, base),), search))
    return identity.page(seat, typed) | {
        **reading.gear(),
        "classes": [(key, say(rank.name)) for key, rank in book.classes.items()],
        "characteristics": fragments.rows(
            "sheets/talamh/creation/paper_characteristic.html", characteristics
        ),
        "vitals": number_rows(vitals),
        "skills": number_rows(skills[False]),
        "mystic": number_rows(skills[True]),
        "own": reading.own_skills(OWN, _("Skill"), _("Heroic trait"), traits),
        "cap": book.experience.cap,
    }


@lru_cache(maxsize=64)
def _skills(book: Rulebook, language: str) -> list[tuple[str, str, str, str]]:
    names = {key: say(skill.name) for key, skill in book.skills.items()}
    return sorted((fold(name), key, name, book.skills[key].trait) for key, name in names.items())
