"""The first step: name, people and clan."""

from typing import Any

from django.http import QueryDict

from pages.wording import say
from rules.dice import ServerDice
from rules.talamh import creation
from sheets.creation.fields import text
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.talamh.creation.guided import read
from sheets.games.talamh.table import book_of
from sheets.seat import Seat


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    peoples = book_of(seat).peoples
    chosen = peoples.get(choices.get("people", ""))
    clans = [clan for one in ([chosen] if chosen else peoples.values()) for clan in one.clans]
    named = [(key, say(people.name), say(people.description)) for key, people in peoples.items()]
    return {"choices": choices, "peoples": named, "clans": clans}


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    parts = (text(form, part, getattr(draft, part)) for part in ("name", "people", "clan"))
    draft = creation.set_identity(draft, book, *parts)
    if form.get("do") == "suggest":
        draft = creation.suggest_name(draft, book, ServerDice())
    return edit(draft)
