"""The starting purse, and spending it. What is left is kept."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rules.dice import Dice
from rules.drafts import Budget, Progress, progress, record, total
from rules.money import Price
from rules.ogl.book import Rulebook
from rules.ogl.creation.draft import Draft
from rules.ogl.creation.identity import rank_of
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

MAX_BOUGHT = 999


class Ware(NamedTuple):
    price: int
    quantity: int  # In the basket.
    obstacle: Refusal | None  # To taking one more.


def wanted(draft: Draft, book: Rulebook) -> dict[str, str]:
    background = book.backgrounds.get(draft.background)
    return {f"purse.{draft.background}": background.purse} if background else {}


def roll_purse(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    if not wanted(draft, book):
        raise Refusal(_("Choose a background."))
    return progress(draft, record(draft, wanted(draft, book), dice))


def purse(draft: Draft, book: Rulebook) -> int | None:
    """In the smallest coin, with the rank's multiple. None until it is rolled."""
    coins = next((total(draft, *roll) for roll in wanted(draft, book).items()), None)
    each = book.coins[book.creation.purse_coin].worth * book.ranks[rank_of(draft, book)].purses
    return None if coins is None else max(0, coins) * each


def accounts(draft: Draft, book: Rulebook) -> Budget:
    spent = sum((_price(book, key) or 0) * count for key, count in draft.basket.items())
    return Budget(purse(draft, book) or 0, spent)


def shelf(draft: Draft, book: Rulebook) -> dict[str, Ware]:
    """Everything that is for sale, in the rulebook's order."""
    left = accounts(draft, book).left
    return {
        key: Ware(item.price, draft.basket.get(key, 0), _obstacle(book, key, 1, left))
        for key, item in book.items.items()
        if item.price is not None
    }


def set_quantity(draft: Draft, book: Rulebook, key: str, quantity: int) -> Draft:
    """Set how many are bought. Putting things back is always allowed."""
    check_range(quantity, 0, MAX_BOUGHT)
    if (more := quantity - draft.basket.get(key, 0)) > 0:
        if purse(draft, book) is None:
            raise Refusal(_("Roll the purse."))
        if refusal := _obstacle(book, key, more, accounts(draft, book).left):
            raise refusal
    basket = {**draft.basket, key: quantity}
    return draft.but(basket={item: count for item, count in basket.items() if count})


def equipped(sheet: Sheet, book: Rulebook) -> Sheet:
    """Wear the armour, and keep the weapons to hand."""
    martial = {key for key, item in book.items.items() if item.uses or item.covers}
    items = {key: item._replace(equipped=key in martial) for key, item in sheet.items.items()}
    return replace(sheet, items=items)


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    for key in draft.basket:
        if refusal := _obstacle(book, key, 0, 0):
            yield refusal
    if purse(draft, book) is None:
        yield Refusal(_("Roll the purse."))
    elif (left := accounts(draft, book).left) < 0:
        yield Refusal(
            _("The gear costs %(over)s more than the purse holds."), over=Price(-left, book.coins)
        )


def _price(book: Rulebook, key: str) -> int | None:
    return book.items[key].price if key in book.items else None


def _obstacle(book: Rulebook, key: str, more: int, left: int) -> Refusal | None:
    price, name = _price(book, key), book.items[key].name if key in book.items else key
    if price is None:
        return Refusal(_("%(item)s: not for sale."), item=name)
    if price * more <= left:
        return None
    short = Price(price * more - left, book.coins)
    return Refusal(_("%(item)s: the purse is %(short)s short."), item=name, short=short)
