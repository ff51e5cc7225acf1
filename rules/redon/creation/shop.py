"""The starting purse, and what it buys. What is left is kept."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.dice import Dice
from rules.drafts import Budget, progress, record, total
from rules.money import Price
from rules.redon.book import Rulebook
from rules.redon.creation.calling import group
from rules.redon.creation.draft import Draft, Progress
from rules.refusal import Refusal, _, check_range

MAX_BOUGHT = 999


class Ware(NamedTuple):
    price: int
    quantity: int  # In the basket.
    obstacle: Refusal | None  # To taking one more.


def roll_purse(draft: Draft, book: Rulebook, dice: Dice) -> Progress:
    """Each class group's purse is thrown once, and remembered."""
    if not group(draft, book):
        raise Refusal(_("Choose a profession."))
    return progress(draft, record(draft, wanted(draft, book), dice))


def purse(draft: Draft, book: Rulebook) -> int | None:
    """In the smallest coin; None until it is rolled."""
    for subject, text in wanted(draft, book).items():
        if (rolled := total(draft, subject, text)) is not None:
            return max(0, rolled) * book.coins[book.creation.coin].worth
    return None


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
    more = quantity - draft.basket.get(key, 0)
    if more > 0:
        if purse(draft, book) is None:
            raise Refusal(_("Roll the purse."))
        if refusal := _obstacle(book, key, more, accounts(draft, book).left):
            raise refusal
    basket = {**draft.basket, key: quantity}
    return draft.but(basket={item: count for item, count in basket.items() if count})


def suggest_gear(draft: Draft, book: Rulebook) -> Draft:
    """A new basket: the métier's weapons, the group's kit, then travel gear, while coin lasts."""
    if purse(draft, book) is None:
        raise Refusal(_("Roll the purse."))
    job, picked = book.professions[draft.profession], book.techniques.get(draft.speciality)
    arms = [*job.weapons, *([picked.weapon] if picked and picked.weapon else [])]
    wishes = dict.fromkeys([*arms, *book.groups[group(draft, book)].kit], 1)
    if {"bow", "crossbow"} & set(arms):
        wishes["arrows"] = 20
    if "trap_setting" in job.skills:
        wishes["trap_kit"] = 1
    basket, left = {}, purse(draft, book) or 0
    for key, count in (wishes | dict(book.creation.kit)).items():
        if not _obstacle(book, key, count, left):
            basket[key], left = count, left - count * (_price(book, key) or 0)
    return draft.but(basket=basket)


def belongings(draft: Draft, book: Rulebook) -> Counter[str]:
    """Free clothes, and the basket."""
    bought = Counter({key: count for key, count in draft.basket.items() if key in book.items})
    return Counter([book.creation.clothes]) + bought


def wanted(draft: Draft, book: Rulebook) -> dict[str, str]:
    key = group(draft, book)
    return {f"purse.{key}": book.groups[key].purse} if key else {}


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
    if (short := price * more - left) > 0:
        return Refusal(
            _("%(item)s: the purse is %(short)s short."), item=name, short=Price(short, book.coins)
        )
    return None
