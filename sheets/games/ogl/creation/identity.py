"""The first step: name, experience and characteristics."""

from typing import Any, NamedTuple

from django.http import QueryDict

from pages import fragments
from pages.wording import say
from rules.dice import ServerDice
from rules.ogl import creation
from rules.ogl.keys import CHARACTERISTIC, find
from rules.refusal import check_range
from sheets.creation.fields import numbers, text
from sheets.creation.throws import Fall, fall, thrown
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.ogl.creation.guided import due, read
from sheets.games.ogl.table import book_of
from sheets.seat import Seat


class Row(NamedTuple):
    key: str
    name: str
    description: str
    value: int | None
    dice: str
    fall: Fall | None
    bounds: tuple[int, int] | None  # When there are extra points to place.


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    rolled, values = creation.rolled(draft, book), creation.characteristics(draft, book)
    budget, highest = creation.raise_budget(draft, book), book.improvement.highest_characteristic
    takes = draft.takes if book.switches.may_rearrange else {}
    rows = [
        Row(
            *(key, say(entry.name), say(entry.description), values.get(key), entry.dice),
            fall(draft, CHARACTERISTIC + takes.get(key, key)),
            (rolled[key], highest) if budget.total and rolled else None,
        )
        for key, entry in book.characteristics.items()
    ]
    rank = creation.rank_of(draft, book)
    return {
        "choices": choices,
        "ranks": [(key, say(book.ranks[key].name)) for key in creation.open_ranks(book)],
        "rank_key": rank,
        "rank": book.ranks[rank],
        "due": due(draft, book, "characteristics"),
        "rows": fragments.rows("sheets/ogl/creation/characteristic.html", rows),
        "values": rows if values else [],
        "budget": budget,
        "can_swap": book.switches.may_rearrange,
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    draft = creation.set_name(draft, book, text(form, "name", draft.name))
    if "rank" in form:
        draft = creation.choose_rank(draft, book, text(form, "rank"))
    for key, value in numbers(form, CHARACTERISTIC).items():
        rolled = find(creation.rolled(draft, book), key)
        value = rolled if value is None else value
        highest = max(rolled, book.improvement.highest_characteristic)
        check_range(value, rolled, highest, book.characteristics[key].name)
        draft = creation.set_raises(draft, book, {key: value - rolled})
    match form.get("do"):
        case "suggest":
            draft = creation.suggest_name(draft, book, ServerDice())
        case "swap":
            draft = creation.swap(draft, book, text(form, "first"), text(form, "second"))
        case "roll":
            dice = thrown(seat, form, due(draft, book, "characteristics"))
            return edit(creation.roll_characteristics(draft, book, dice))
    return edit(draft)
