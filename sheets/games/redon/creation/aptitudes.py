"""The fourth step: buying ranks."""

from typing import Any, NamedTuple

from django.http import QueryDict

from pages import fragments
from pages.wording import say
from rules import redon
from rules.dice import ServerDice
from rules.redon import creation
from rules.redon.creation import AptitudeLine
from rules.redon.keys import SKILL
from rules.text import fold
from sheets.creation.fields import numbers
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.redon.creation.guided import read
from sheets.games.redon.table import book_of
from sheets.seat import Seat


class Row(NamedTuple):
    search: str  # First, so that rows sort by it.
    key: str
    name: str
    description: str
    quality: str
    line: AptitudeLine
    score: int
    sides: int


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    if not (creation.qualities(draft, book) and draft.profession):
        return {}
    sheet, rows = creation.preview(draft, book), []
    for key, line in creation.aptitude_lines(draft, book).items():
        skill, score = book.skills[key], redon.base_of(sheet, book, SKILL + key)
        name, quality = say(skill.name), say(book.characteristics[skill.quality].name)
        about = say(skill.description or "")
        rows.append(Row(fold(name), key, name, about, quality, line, score, skill.die))
    return {
        "rows": fragments.rows("sheets/redon/creation/aptitude.html", sorted(rows)),
        "budget": creation.rank_budget(draft, book),
        "chosen": sum(row.line.rank > 1 for row in rows),
        "rules": book.creation,
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    bases = {key: line.base for key, line in creation.aptitude_lines(draft, book).items()}
    sent = numbers(form, SKILL).items()
    ranks = {key: bases.get(key, 1) if rank is None else rank for key, rank in sent}
    draft = creation.set_ranks(draft, book, ranks)
    if form.get("do") == "suggest":
        draft = creation.suggest_ranks(draft, book, ServerDice())
    return edit(draft)
