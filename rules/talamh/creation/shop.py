"""Spending the starting purse."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.basket import Till
from rules.refusal import Refusal
from rules.talamh.book import Rulebook
from rules.talamh.creation.draft import Draft
from rules.talamh.creation.granted import banned, grants
from rules.talamh.creation.standing import purse


class Accounts(NamedTuple):
    """In the smallest coin."""

    purse: int  # 0 until it is rolled.
    spent: int
    left: int  # Negative when an earlier change has left the basket too dear.
    kept: int
    lost: int


def till(draft: Draft, book: Rulebook) -> Till:
    return Till(book, draft.basket, purse(draft, book), lambda key: banned(draft, book, key))


def accounts(draft: Draft, book: Rulebook) -> Accounts:
    (funds, spent), rank = till(draft, book).accounts(), book.classes.get(draft.social_class)
    spare = max(0, funds - spent)
    kept = min(spare, rank.keeps if rank else 0)
    return Accounts(funds, spent, funds - spent, kept, spare - kept)


def set_quantity(draft: Draft, book: Rulebook, key: str, quantity: int) -> Draft:
    return draft.but(basket=till(draft, book).with_quantity(key, quantity))


def belongings(draft: Draft, book: Rulebook) -> Counter[str]:
    """The class's clothes, the granted items and the basket, together."""
    rank = book.classes.get(draft.social_class)
    owned = Counter([rank.clothes] if rank else [])
    for line in grants(draft, book):
        if line.quantity and not line.obstacle:
            owned[line.item] += line.quantity
    return owned + Counter({key: n for key, n in draft.basket.items() if key in book.items})


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    return till(draft, book).problems()
