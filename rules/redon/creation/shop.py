"""The starting purse, and what it buys. What is left is kept."""

from collections import Counter
from collections.abc import Iterator

from rules.basket import Till
from rules.dice import Dice
from rules.drafts import Budget, Progress, progress, record, total
from rules.redon.book import Rulebook
from rules.redon.creation.calling import group
from rules.redon.creation.draft import Draft
from rules.refusal import Refusal, _


def roll_purse(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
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


def till(draft: Draft, book: Rulebook) -> Till:
    return Till(book, draft.basket, purse(draft, book))


def accounts(draft: Draft, book: Rulebook) -> Budget:
    return till(draft, book).accounts()


def set_quantity(draft: Draft, book: Rulebook, key: str, quantity: int) -> Draft:
    return draft.but(basket=till(draft, book).with_quantity(key, quantity))


def belongings(draft: Draft, book: Rulebook) -> Counter[str]:
    """Free clothes, and the basket."""
    bought = Counter({key: count for key, count in draft.basket.items() if key in book.items})
    return Counter([book.creation.clothes]) + bought


def wanted(draft: Draft, book: Rulebook) -> dict[str, str]:
    key = group(draft, book)
    return {f"purse.{key}": book.groups[key].purse} if key else {}


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    yield from till(draft, book).problems()
    if purse(draft, book) is None:
        yield Refusal(_("Roll the purse."))
