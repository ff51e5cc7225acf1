"""The form for copying a paper sheet. A blank field shows what the rules will put there."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import language, say
from rules.talamh import HIT_POINTS, Rulebook, creation
from rules.talamh.creation import Paper
from rules.talamh.keys import CHARACTERISTIC, SKILL, START, TRAIT
from rules.text import fold
from sheets.creation.wizard import Choices
from sheets.games.talamh.creation import identity
from sheets.games.talamh.creation.paper import LISTS, Reading, rows_used
from sheets.games.talamh.table import book_of
from sheets.games.talamh.wording import trait_name
from sheets.names import money
from sheets.seat import Seat

SPARE_ROWS = 2


class Box(NamedTuple):
    name: str
    text: str
    default: int | str
    error: str


class Row(NamedTuple):
    label: str
    mark: str
    boxes: tuple[Box, ...]
    search: str = ""


def page(seat: Seat, typed: Choices) -> dict[str, Any]:
    book = book_of(seat)
    reading = Reading(typed, book)
    paper, errors = reading.paper, {field: say(error) for field, error in reading.errors.items()}
    bare = Paper(characteristics=paper.characteristics, starting=paper.starting)
    usual = creation.copy_paper(bare, book)[0]

    def box(name: str, default: int | str = "") -> Box:
        return Box(name, typed.get(name, ""), default, errors.get(name, ""))

    def stat(name: str) -> Box:
        return box(name, usual.stat(name))

    def listed(kind: str) -> list[tuple[Box, ...]]:
        most, parts = LISTS[kind]
        count = min(most, rows_used(typed, kind) + SPARE_ROWS)
        return [tuple(box(f"{kind}.{index}.{part}") for part in parts) for index in range(count)]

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
        "classes": [(key, say(rank.name)) for key, rank in book.classes.items()],
        "characteristics": _drawn("characteristic", characteristics),
        "vitals": _drawn("number", vitals),
        "skills": _drawn("number", skills[False]),
        "mystic": _drawn("number", skills[True]),
        "own": _drawn("own", [(boxes, traits) for boxes in listed("own")]),
        "items": _drawn("item", listed("item")),
        "known_items": _known_items(book, language()),
        "coin": box("coin", money(book, 350)),
        "cap": book.experience.cap,
    }


def _drawn(template: str, rows: list[Any]) -> SafeString:
    return fragments.rows(f"sheets/talamh/creation/paper_{template}.html", rows)


@lru_cache(maxsize=64)
def _skills(book: Rulebook, language: str) -> list[tuple[str, str, str, str]]:
    names = {key: say(skill.name) for key, skill in book.skills.items()}
    return sorted((fold(name), key, name, book.skills[key].trait) for key, name in names.items())


@lru_cache(maxsize=64)
def _known_items(book: Rulebook, language: str) -> SafeString:
    known = sorted((say(item.name) for item in book.items.values()), key=fold)
    return fragments.rows("sheets/options.html", [tuple(known)])
