"""The fifth step: the purse, and the shop."""

from typing import Any

from django.http import QueryDict

from pages.wording import say
from rules.redon import creation
from sheets.creation import shop
from sheets.creation.throws import fall, thrown
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.redon.creation.guided import due, read
from sheets.games.redon.table import book_of
from sheets.names import item_name
from sheets.seat import Seat


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    group = creation.group(draft, book)
    if not group:
        return {}
    purse = f"{book.groups[group].purse} {say(book.coins[book.creation.coin].short)}"
    if to_throw := due(draft, book, "purse"):
        return {"purse": purse, "due": to_throw}
    return shop.counter("redon", creation.till(draft, book)) | {
        "purse": purse,
        "fall": fall(draft, f"purse.{group}"),
        "clothes": item_name(book, book.creation.clothes),
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book = book_of(seat)
    draft = shop.with_quantities(read(choices), book, form, creation.set_quantity)
    if form.get("do") == "suggest":
        draft = creation.suggest_gear(draft, book)
    if form.get("do") == "roll":
        return edit(creation.roll_purse(draft, book, thrown(seat, form, due(draft, book, "purse"))))
    return edit(draft)
