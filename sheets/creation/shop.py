"""The shop of creation, drawn by sheets/creation/shop.html."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.safestring import SafeString

from pages import fragments
from pages.wording import language, say
from rules.basket import MAX_BOUGHT, Till
from rules.drafts import Draft
from rules.rulebook import Rulebook
from rules.sheet import Sheet
from rules.tables import whole
from rules.text import fold
from sheets import catalogue
from sheets.creation.fields import numbers
from sheets.games import game_of
from sheets.names import item_name, money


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


@lru_cache(maxsize=10_000)
def label_of(game: str, book: Rulebook, language: str, key: str) -> Label:
    name, price = item_name(book, key), book.items[key].price or 0
    return Label(fold(name), key, name, game_of(game).item_figures(book, key), money(book, price))


def counter(game: str, till: Till) -> dict[str, Any]:
    """The context of sheets/creation/shop.html. The view adds what `browse` gives for a search."""
    accounts = till.accounts()
    amounts = {"purse": accounts.total, "left": accounts.left}
    return {
        "accounts": amounts,
        "sums": {part: money(till.book, amount) for part, amount in amounts.items()},
        "chosen": len(till.basket),
        "browse": partial(_browse, game, till),
    }


def _browse(game: str, till: Till, asked: str) -> dict[str, Any]:
    book, accounts, code, rows = till.book, till.accounts(), language(), []
    window = catalogue.window(book, asked, till.basket)
    for key, (price, quantity, obstacle) in till.shelf(window.keys).items():
        if accounts.total or quantity:
            label, ban = label_of(game, book, code, key), till.banned(key)
            most, barred = (quantity, say(ban)) if ban else (MAX_BOUGHT, "")
            out_of_reach = bool(ban) or price > accounts.total
            rows.append(Row(out_of_reach, label, quantity, most, barred, bool(obstacle)))
    return {"window": window, "shelves": _shelves(book, rows)}


def _shelves(book: Rulebook, rows: Iterable[Row]) -> list[tuple[str, SafeString]]:
    filed: dict[str, list[Row]] = {key: [] for key in whole(book.categories)}
    for row in sorted(rows):
        filed[book.items[row.label.key].category].append(row)
    return [
        (say(book.categories[key].name), fragments.rows("sheets/creation/ware.html", shelf))
        for key, shelf in filed.items()
        if shelf
    ]


def with_quantities[D: Draft, Book: Rulebook](
    draft: D, book: Book, form: QueryDict, set_quantity: Callable[[D, Book, str, int], D]
) -> D:
    """Those that were sent. What is put back comes first, and pays for what is taken."""
    sent = {key: quantity or 0 for key, quantity in numbers(form, "item.").items()}
    before = draft.basket
    for key in sorted(sent, key=lambda key: sent[key] - before.get(key, 0)):
        draft = set_quantity(draft, book, key, sent[key])
    return draft


def belongings(game: str, sheet: Sheet, book: Rulebook) -> SafeString:
    """A sheet's gear, for its summary."""
    figures = game_of(game).item_figures
    gear = [
        (item_name(book, key, item.name), item.quantity, item.note or figures(book, key))
        for key, item in sheet.items.items()
    ]
    return fragments.rows(
        "sheets/creation/belonging.html", sorted(gear, key=lambda row: fold(row[0]))
    )
