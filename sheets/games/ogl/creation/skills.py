"""The fourth step: spending the free points."""

from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from pages import fragments
from pages.wording import say
from rules.dice import ServerDice
from rules.ogl import creation
from rules.ogl.creation import SkillLine
from rules.ogl.keys import SKILL
from rules.ogl.skills import entry_of
from rules.text import fold
from sheets.creation.fields import numbers, text
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.ogl.creation import specialities
from sheets.games.ogl.creation.guided import read
from sheets.games.ogl.table import book_of
from sheets.seat import Seat

KINDS = {
    "basic": _("Basic skills"),
    "close": _("Close combat"),
    "ranged": _("Ranged combat"),
    "advanced": _("Advanced skills"),
}


class Row(NamedTuple):
    search: str  # First, so that rows sort by it.
    key: str
    name: str
    description: str
    line: SkillLine
    is_mine: bool


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    lines = creation.skill_lines(draft, book)
    if not lines:
        return {}
    groups: dict[str, list[Row]] = {kind: [] for kind in KINDS}
    for key, line in lines.items():
        name, entry = say(line.name), entry_of(book, key)
        about = say(entry.description) if entry and line.kind in ("basic", "advanced") else ""
        is_mine = line.value > line.base or line.kind == "advanced"
        groups[line.kind].append(Row(fold(name), key, name, about, line, is_mine))
    return {
        "groups": [
            (kind, KINDS[kind], fragments.rows("sheets/ogl/creation/skill.html", sorted(rows)))
            for kind, rows in groups.items()
        ],
        "budget": creation.skill_budget(draft, book),
        "chosen": sum(row.is_mine for rows in groups.values() for row in rows),
        "cap": book.ranks[creation.rank_of(draft, book)].cap,
        "cost": book.creation.advanced_cost,
        "on_sale": specialities.by_family(draft, book, creation.skills_on_sale(draft, book)),
        "families": specialities.families(book, book.families),
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    if sent := numbers(form, SKILL):
        lowest = {key: line.lowest for key, line in creation.skill_lines(draft, book).items()}
        values = {
            key: lowest.get(key, 0) if value is None else value for key, value in sent.items()
        }
        draft = creation.set_skills(draft, book, values)
    if "forget" in form:
        draft = creation.forget_skill(draft, book, text(form, "forget"))
    if text(form, "buy"):
        draft = creation.buy_skill(draft, book, text(form, "buy"))
    if form.get("do") == "name":
        draft, key = specialities.typed(draft, book, form)
        draft = creation.buy_skill(draft, book, key)
    if form.get("do") == "suggest":
        draft = creation.suggest_skills(draft, book, ServerDice())
    return edit(draft)
