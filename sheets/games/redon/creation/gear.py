"""The fifth step: the purse, and the shop."""

from typing import Any

from django.http import QueryDict

from pages.wording import say
from rules.redon import creation
from rules.redon.creation.shop import till
from sheets.creation import shop
from sheets.creation.throws import fall
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.redon.creation.guided import dice_for, named, read
from sheets.games.redon.table import book_of
from sheets.names import item_name
from sheets.seat import Seat


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    group = creation.group(draft, book)
    if not group:
        return {}
    purse = f"{book.groups[group].purse} {say(book.coins[book.creation.coin].short)}"
    if due := creation.dice_due(draft, book, "purse"):
        return {"purse": purse, "due": named(book, due)}
    return shop.counter(seat.character.game, till(draft, book)) | {
        "purse": purse,
        "fall": fall(draft, f"purse.{group}"),
        "clothes": item_name(book, book.creation.clothes),
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    for key, quantity in shop.quantities(form, draft.basket):
        draft = creation.set_quantity(draft, book, key, quantity)
    if form.get("do") == "suggest":
        draft = creation.suggest_gear(draft, book)
    if form.get("do") == "roll":
        dice = dice_for(seat, form, creation.dice_due(draft, book, "purse"))
        return edit(creation.roll_purse(draft, book, dice))
    return edit(draft)
