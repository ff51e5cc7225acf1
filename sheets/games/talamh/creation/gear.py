"""The fifth step: what the character is given, and the shop."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.http import QueryDict

from pages import fragments
from pages.wording import language, say
from rules.dice import ServerDice
from rules.talamh import Rulebook, creation
from rules.talamh.creation import GrantLine
from rules.talamh.creation.granted import banned
from rules.talamh.creation.shop import MAX_BOUGHT
from rules.text import fold
from sheets.creation.fields import numbers, text
from sheets.creation.wizard import Choices, Edit
from sheets.games.talamh.creation import throws
from sheets.games.talamh.creation.guided import edit, read
from sheets.games.talamh.table import book_of
from sheets.games.talamh.wording import item_figures
from sheets.names import item_name, money, skill_name
from sheets.seat import Seat

ITEM = "item."
GRANT = "grant."


class Label(NamedTuple):
    search: str  # First, so that rows sort by it.
    key: str
    name: str
    figures: str
    price: str


class Row(NamedTuple):
    out_of_reach: bool  # Even with the whole purse. First, so that these rows come last.
    label: Label
    quantity: int
    most: int
    barred: str  # Why, if it is.
    is_dear: bool


class Gift(NamedTuple):
    skill: str
    skill_name: str
    label: Label
    quantity: str  # A number, or the dice that will give it.
    options: tuple[Label, ...]
    obstacle: str


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft, code = book_of(seat), read(choices), language()
    if creation.purse(draft, book) is None:
        return {}
    shelves: dict[str, list[Row]] = {key: [] for key in book.categories}
    accounts = creation.accounts(draft, book)
    for key, ware in creation.shelf(draft, book).items():
        if accounts.purse or ware.quantity:
            ban = banned(draft, book, key)
            most, barred = (ware.quantity, say(ban)) if ban else (MAX_BOUGHT, "")
            out_of_reach, label = bool(ban) or ware.price > accounts.purse, _label(book, code, key)
            row = Row(out_of_reach, label, ware.quantity, most, barred, bool(ware.obstacle))
            shelves[book.items[key].category].append(row)
    return {
        "accounts": accounts,
        "sums": {part: money(book, amount) for part, amount in accounts._asdict().items()},
        "clothes": item_name(book, book.classes[draft.social_class].clothes),
        "gifts": [_gift(book, line) for line in creation.grants(draft, book)],
        "threshold": book.grants.threshold,
        "due": throws.due(seat, draft, "grants"),
        "chosen": len(draft.basket),
        "shelves": [
            (
                say(book.categories[key].name),
                fragments.rows("sheets/talamh/creation/ware.html", sorted(rows)),
            )
            for key, rows in shelves.items()
            if rows
        ],
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    sent = {key: quantity or 0 for key, quantity in numbers(form, ITEM).items()}
    # What is put back pays for what is taken.
    for key in sorted(sent, key=lambda key: sent[key] - draft.basket.get(key, 0)):
        draft = creation.set_quantity(draft, book, key, sent[key])
    for name in form:
        if name.startswith(GRANT):
            draft = creation.choose_grant(draft, book, name.removeprefix(GRANT), text(form, name))
    if form.get("do") == "suggest":
        draft = creation.suggest_gear(draft, book, ServerDice())
    if form.get("do") == "roll":
        return edit(creation.roll_grants(draft, book, throws.dice_for(seat, draft, "grants", form)))
    return edit(draft)


def _gift(book: Rulebook, line: GrantLine) -> Gift:
    code = language()
    return Gift(
        *(line.skill, skill_name(book, line.skill), _label(book, code, line.item)),
        line.dice if line.quantity is None else str(line.quantity),
        tuple(_label(book, code, key) for key in line.options),
        say(line.obstacle) if line.obstacle else "",
    )


@lru_cache(maxsize=10_000)
def _label(book: Rulebook, language: str, key: str) -> Label:
    name, price = item_name(book, key), book.items[key].price or 0
    return Label(fold(name), key, name, item_figures(book, key), money(book, price))
