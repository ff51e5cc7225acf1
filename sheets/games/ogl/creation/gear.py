"""The fifth step: the purse, and the shop."""

from typing import Any

from django.http import QueryDict

from rules import ogl
from rules.ogl import creation
from rules.ogl.scores import Burdens
from sheets.creation import shop
from sheets.creation.throws import fall, thrown
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.ogl.creation.guided import due, read
from sheets.games.ogl.creation.training import purse_dice
from sheets.games.ogl.table import book_of
from sheets.games.ogl.wording import coin_rates
from sheets.seat import Seat


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    background, sheet = book.backgrounds.get(draft.background), creation.preview(draft, book)
    if background is None or sheet is None:
        return {"missing": "background" if sheet else "identity"}
    context: dict[str, Any] = {
        "dice": purse_dice(book, background),
        "times": book.ranks[creation.rank_of(draft, book)].purses,
        "rates": coin_rates(book),
        "due": due(draft, book, "purse"),
    }
    if context["due"]:
        return context
    return context | {
        **shop.counter("ogl", creation.till(draft, book)),
        "fall": fall(draft, f"purse.{draft.background}"),
        "load": ogl.load_of(sheet, book),
        "penalty": -Burdens(sheet, book).amounts.get("armour", 0),
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book = book_of(seat)
    draft = shop.with_quantities(read(choices), book, form, creation.set_quantity)
    if form.get("do") == "suggest":
        draft = creation.suggest_gear(draft, book)
    if form.get("do") == "roll":
        return edit(creation.roll_purse(draft, book, thrown(seat, form, due(draft, book, "purse"))))
    return edit(draft)
