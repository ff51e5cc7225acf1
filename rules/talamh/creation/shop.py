"""Spending the starting purse."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.money import Price
from rules.refusal import Refusal, _, check_range
from rules.talamh.book import Rulebook
from rules.talamh.creation.draft import Draft
from rules.talamh.creation.granted import banned, grants
from rules.talamh.creation.standing import purse

MAX_BOUGHT = 999


class Accounts(NamedTuple):
    """In the smallest coin."""

    purse: int  # 0 until it is rolled.
    spent: int
    left: int  # Negative when an earlier change has left the basket too dear.
    kept: int
    lost: int


class Ware(NamedTuple):
    price: int
    quantity: int  # In the basket.
    obstacle: Refusal | None  # To taking one more.


def accounts(draft: Draft, book: Rulebook) -> Accounts:
    funds, rank = purse(draft, book) or 0, book.classes.get(draft.social_class)
    spent = sum((price_of(book, key) or 0) * count for key, count in draft.basket.items())
    spare = max(0, funds - spent)
    kept = min(spare, rank.keeps if rank else 0)
    return Accounts(funds, spent, funds - spent, kept, spare - kept)


def shelf(draft: Draft, book: Rulebook) -> dict[str, Ware]:
    """Everything that is for sale, in the rulebook's order."""
    left = accounts(draft, book).left
    return {
        key: Ware(item.price, draft.basket.get(key, 0), obstacle(draft, book, key, 1, left))
        for key, item in book.items.items()
        if item.price is not None
    }


def set_quantity(draft: Draft, book: Rulebook, key: str, quantity: int) -> Draft:
    """Set how many are bought. Putting things back is always allowed."""
    check_range(quantity, 0, MAX_BOUGHT)
    more = quantity - draft.basket.get(key, 0)
    if more > 0:
        if purse(draft, book) is None:
            raise Refusal(_("Roll the purse."))
        if refusal := obstacle(draft, book, key, more, accounts(draft, book).left):
            raise refusal
    basket = {**draft.basket, key: quantity}
    return draft.but(basket={item: count for item, count in basket.items() if count})


def belongings(draft: Draft, book: Rulebook) -> Counter[str]:
    """The class's clothes, the granted items and the basket, together."""
    rank = book.classes.get(draft.social_class)
    owned = Counter([rank.clothes] if rank else [])
    for line in grants(draft, book):
        if line.quantity and not line.obstacle:
            owned[line.item] += line.quantity
    return owned + Counter({key: n for key, n in draft.basket.items() if key in book.items})


def price_of(book: Rulebook, key: str) -> int | None:
    return book.items[key].price if key in book.items else None


def obstacle(draft: Draft, book: Rulebook, key: str, more: int, left: int) -> Refusal | None:
    if refusal := _unsold(draft, book, key):
        return refusal
    cost = (price_of(book, key) or 0) * more
    if cost <= left:
        return None
    return Refusal(
        _("%(item)s: the purse is %(short)s short."),
        item=book.items[key].name,
        short=Price(cost - left, book.coins),
    )


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    for key in draft.basket:
        if refusal := _unsold(draft, book, key):
            yield refusal
    if (left := accounts(draft, book).left) < 0 and purse(draft, book) is not None:
        yield Refusal(
            _("The gear costs %(over)s more than the purse holds."), over=Price(-left, book.coins)
        )


def _unsold(draft: Draft, book: Rulebook, key: str) -> Refusal | None:
    if price_of(book, key) is None:
        name = book.items[key].name if key in book.items else key
        return Refusal(_("%(item)s: not for sale."), item=name)
    return banned(draft, book, key)
