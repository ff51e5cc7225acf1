"""The fourth step: spending the skill budget."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import language, say
from rules.dice import ServerDice
from rules.talamh import Rulebook, creation
from rules.talamh.creation import SkillLine
from rules.talamh.creation.skills import required_lines
from rules.talamh.keys import SKILL
from rules.text import fold
from sheets.creation.fields import numbers, text
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.talamh.creation.guided import read
from sheets.games.talamh.table import book_of
from sheets.games.talamh.wording import trait_name
from sheets.names import item_name
from sheets.seat import Seat


class Row(NamedTuple):
    search: str  # First, so that rows sort by it.
    key: str
    name: str
    description: str
    place: str  # A mystic skill's environment.
    line: SkillLine
    is_own: bool
    threshold: int
    gift: str  # What the threshold earns this character.


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft, code = book_of(seat), read(choices), language()
    lines = creation.skill_lines(draft, book)
    if not lines:
        return {}
    gifts: dict[str, tuple[tuple[tuple[str, ...], str], ...]] = {}
    for grant in creation.grants(draft, book, all_skills=True):
        if not grant.obstacle:
            gift = (grant.options or (grant.item,), grant.dice)
            gifts[grant.skill] = (*gifts.get(grant.skill, ()), gift)
    groups: dict[str, list[Row]] = {key: [] for key in (*book.traits, "mystic", "own")}
    for key, line in lines.items():
        row = _row(book, code, key, line, gifts.get(key, ()))
        groups["own" if row.is_own else "mystic" if line.mystic else line.trait].append(row)
    drawn = {
        key: fragments.rows("sheets/talamh/creation/skill.html", sorted(rows))
        for key, rows in groups.items()
    }
    traits = [(key, trait_name(book, key)) for key in book.traits]
    return {
        "groups": [(key, name, drawn[key]) for key, name in traits],
        "mystic": drawn["mystic"],
        "own": drawn["own"],
        "budget": creation.skill_budget(draft, book),
        "chosen": sum(bool(line.points) or key in draft.own_skills for key, line in lines.items()),
        "rules": book.creation,
        "threshold": book.grants.threshold,
        "callings": [(key, say(calling.name)) for key, calling in book.archetypes.items()],
        "trait_choices": fragments.rows("sheets/talamh/trait_choice.html", traits),
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    if sent := numbers(form, SKILL):
        bases = {key: line.base for key, line in required_lines(draft, book).items()}
        values = {key: bases.get(key, 0) if value is None else value for key, value in sent.items()}
        draft = creation.set_skills(draft, book, values)
    if "forget" in form:
        draft = creation.forget_skill(draft, book, text(form, "forget"))
    if form.get("do") == "name":
        draft = creation.name_skill(draft, book, text(form, "name"), text(form, "trait"))
    if form.get("do") == "suggest":
        draft = creation.suggest_skills(draft, book, ServerDice(), text(form, "calling")[:80])
    return edit(draft)


@lru_cache(maxsize=10_000)
def _row(
    book: Rulebook,
    language: str,
    key: str,
    line: SkillLine,
    gifts: tuple[tuple[tuple[str, ...], str], ...],
) -> Row:
    name, stock = say(line.name), book.skills.get(key)
    place = stock.environment if stock else None
    return Row(
        *(fold(name), key, name, say(stock.description) if stock else ""),
        say(book.environments[place].name) if place else "",
        *(line, stock is None, book.grants.threshold),
        " + ".join(_gift(book, *gift) for gift in gifts),
    )


def _gift(book: Rulebook, options: tuple[str, ...], quantity: str) -> str:
    name = item_name(book, options[0])
    if len(options) > 1:
        return _("%(item)s, or another of your choice") % {"item": name}
    return name if quantity == "1" else f"{name} × {quantity}"
