"""The fifth step: the purse, and the shop."""

from typing import Any

from django.http import QueryDict

from pages.wording import language, say
from rules.redon import creation
from rules.redon.creation.shop import MAX_BOUGHT
from sheets.creation import shop
from sheets.creation.throws import fall
from sheets.creation.wizard import Choices, Edit
from sheets.games.redon.creation.guided import dice_for, edit, named, read
from sheets.games.redon.table import book_of
from sheets.names import item_name, money
from sheets.seat import Seat


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft, code = book_of(seat), read(choices), language()
    group = creation.group(draft, book)
    if not group:
        return {}
    purse = f"{book.groups[group].purse} {say(book.coins[book.creation.coin].short)}"
    if due := creation.dice_due(draft, book, "purse"):
        return {"purse": purse, "due": named(book, due)}
    accounts, rows = creation.accounts(draft, book), []
    for key, (price, quantity, obstacle) in creation.shelf(draft, book).items():
        label = shop.label_of(seat.character.game, book, code, key)
        rows.append(
            shop.Row(price > accounts.total, label, quantity, MAX_BOUGHT, "", bool(obstacle))
        )
    amounts = {"purse": accounts.total, "left": accounts.left}
    return {
        "purse": purse,
        "fall": fall(draft, f"purse.{group}"),
        "accounts": amounts,
        "sums": {part: money(book, amount) for part, amount in amounts.items()},
        "clothes": item_name(book, book.creation.clothes),
        "chosen": len(draft.basket),
        "shelves": shop.shelves(book, rows),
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
