"""Gear and coin, the same in every game. Sums are in the smallest coin."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from rules import names
from rules.money import Price
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_length, check_range
from rules.rulebook import Rulebook
from rules.sheet import COIN, MAX_VALUE, Item, Sheet
from rules.text import Text

MAX_QUANTITY = 9_999
MAX_ROWS = 300
MAX_NOTE = 200


def item_name(book: Rulebook, key: str, item: Item | None) -> Text | str:
    if key in book.items:
        return book.items[key].name
    return (item and item.name) or key


@lru_cache(maxsize=128)
def items_with(book: Rulebook, *fields: str) -> Mapping[str, Any]:
    """Those on offer that have any of these fields. A campaign may have thousands of others."""
    items = book.items.items()
    return {key: item for key, item in items if any(getattr(item, name) for name in fields)}


def mark_key(key: str, mark: str) -> str:
    """The stat that counts how many of a row bear a mark, such as being magic.

    Marked items are the first to leave the row, and they keep their marks when given.
    """
    return f"item.{key}.{mark}"


def buy(sheet: Sheet, book: Rulebook, key: str, quantity: int, price: int | None = None) -> Outcome:
    """`price` is the total paid; without one, the list price."""
    item = _known(sheet, book, key)._replace(quantity=quantity)
    stocked = _stocked(sheet, book, key, item)
    if price is None:
        each = book.items[key].price if key in book.items else None
        if each is None:
            raise Refusal(
                _("%(item)s has no list price. Say what was paid."), item=item_name(book, key, item)
            )
        price = each * quantity
    return _outcome("bought", _debited(stocked, book, price), key, item, quantity, price)


def sell(sheet: Sheet, book: Rulebook, key: str, quantity: int, price: int) -> Outcome:
    after = _credited(_without(sheet, book, key, quantity), book, price)
    return _outcome("sold", after, key, sheet.items[key], quantity, price)


def add(
    sheet: Sheet, book: Rulebook, key: str, name: str, quantity: int, note: str = ""
) -> Outcome:
    """Give a key, or "" and a typed name. A name that the rulebook has is that stock item."""
    if key:
        name = _known(sheet, book, key).name
    else:
        name = names.clean(name)
        key = names.key_for(name, book.items)
    item = Item(quantity, "" if key in book.items else name, note=note.strip())
    after = _stocked(sheet, book, key, item)
    return _outcome("added", after, key, after.items[key], quantity)


def drop(sheet: Sheet, book: Rulebook, key: str, quantity: int) -> Outcome:
    after = _without(sheet, book, key, quantity)
    return _outcome("dropped", after, key, sheet.items[key], quantity)


def equip(sheet: Sheet, book: Rulebook, key: str, equipped: bool) -> Outcome:
    item = _held(sheet, key)
    after = sheet.with_item(key, item._replace(equipped=equipped))
    return Outcome("equipped", after, {"item": key, "name": item.name, "equipped": equipped})


def earn(sheet: Sheet, book: Rulebook, amount: int) -> Outcome:
    _check_some(amount)
    return Outcome("earned", _credited(sheet, book, amount), {"coin": amount})


def pay(sheet: Sheet, book: Rulebook, amount: int) -> Outcome:
    _check_some(amount)
    return Outcome("paid", _debited(sheet, book, amount), {"coin": amount})


def give(
    giver: Sheet, taker: Sheet, book: Rulebook, key: str, quantity: int, coin: int
) -> tuple[Outcome, Outcome]:
    """The giver's outcome and the taker's. With `key` "", only coin changes hands."""
    if key:
        item = _held(giver, key)._replace(quantity=quantity, equipped=False)
        taker = taker.adding(_leaving_marks(giver, key, quantity))
        giver, taker = _without(giver, book, key, quantity), _stocked(taker, book, key, item)
    elif coin:
        item = Item(0)
    else:
        raise Refusal(_("Choose an item or a sum to give."))
    return (
        _outcome("gave", _debited(giver, book, coin), key, item, item.quantity, coin),
        _outcome("received", _credited(taker, book, coin), key, item, item.quantity, coin),
    )


def _outcome(
    kind: str, sheet: Sheet, key: str, item: Item, quantity: int, coin: int | None = None
) -> Outcome:
    facts = {"item": key, "name": item.name, "quantity": quantity}
    return Outcome(kind, sheet, facts if coin is None else facts | {"coin": coin})


def _known(sheet: Sheet, book: Rulebook, key: str) -> Item:
    """A bare row for a stock item, or for more of one that the sheet already has."""
    if key not in book.items and key not in sheet.items:
        raise Refusal(_("There is no item called “%(key)s”."), key=key)
    return Item(0, "" if key in book.items else sheet.items[key].name)


def _held(sheet: Sheet, key: str) -> Item:
    if key not in sheet.items:
        raise Refusal(_("This item is no longer among the character's gear."))
    return sheet.items[key]


def _stocked(sheet: Sheet, book: Rulebook, key: str, item: Item) -> Sheet:
    check_range(item.quantity, 1, MAX_QUANTITY)
    if held := sheet.items.get(key):
        notes = [held.note] if item.note in held.note else [held.note, item.note]
        note = "; ".join(filter(None, notes))
        item = held._replace(quantity=held.quantity + item.quantity, note=note)
    elif len(sheet.items) >= MAX_ROWS:
        raise Refusal(_("A sheet holds at most %(limit)s kinds of item."), limit=MAX_ROWS)
    if item.quantity > MAX_QUANTITY:
        raise Refusal(
            _("%(item)s: that would make %(total)s, and the limit is %(limit)s."),
            item=item_name(book, key, item),
            total=item.quantity,
            limit=MAX_QUANTITY,
        )
    check_length(item.note, MAX_NOTE)
    return sheet.with_item(key, item)


def _without(sheet: Sheet, book: Rulebook, key: str, quantity: int) -> Sheet:
    item = _held(sheet, key)
    check_range(quantity, 1, MAX_QUANTITY)
    if quantity > item.quantity:
        raise Refusal(
            _("%(item)s: the character has %(held)s, not %(quantity)s."),
            item=item_name(book, key, item),
            held=item.quantity,
            quantity=quantity,
        )
    for stat, count in _leaving_marks(sheet, key, quantity).items():
        sheet = sheet.with_stat(stat, sheet.stats[stat] - count or None)
    left = item.quantity - quantity
    return sheet.with_item(key, item._replace(quantity=left) if left else None)


def _leaving_marks(sheet: Sheet, key: str, quantity: int) -> dict[str, int]:
    prefix = mark_key(key, "")
    return {stat: min(n, quantity) for stat, n in sheet.stats.items() if stat.startswith(prefix)}


def _debited(sheet: Sheet, book: Rulebook, amount: int) -> Sheet:
    _check_not_negative(amount)
    if amount > sheet.stat(COIN):
        raise Refusal(
            _("That takes %(price)s and the purse holds %(purse)s: %(short)s short."),
            price=Price(amount, book.coins),
            purse=Price(sheet.stat(COIN), book.coins),
            short=Price(amount - sheet.stat(COIN), book.coins),
        )
    return sheet.adding({COIN: -amount}) if amount else sheet


def _credited(sheet: Sheet, book: Rulebook, amount: int) -> Sheet:
    _check_not_negative(amount)
    if sheet.stat(COIN) + amount > MAX_VALUE:
        raise Refusal(_("A purse holds at most %(limit)s."), limit=Price(MAX_VALUE, book.coins))
    return sheet.adding({COIN: amount}) if amount else sheet


def _check_not_negative(amount: int) -> None:
    if amount < 0:
        raise Refusal(_("A sum of money cannot be negative."))


def _check_some(amount: int) -> None:
    if amount <= 0:
        raise Refusal(_("Give a sum above zero."))
