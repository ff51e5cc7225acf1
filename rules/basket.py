"""Spending a new character's purse, in any game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from rules.drafts import Budget
from rules.money import Price
from rules.refusal import Refusal, _, check_range
from rules.rulebook import Rulebook
from rules.tables import held, is_offered

MAX_BOUGHT = 999


class Ware(NamedTuple):
    price: int
    quantity: int  # In the basket.
    obstacle: Refusal | None  # To taking one more.


class Till(NamedTuple):
    """A basket and what pays for it. Sums are in the smallest coin."""

    book: Rulebook
    basket: Mapping[str, int]
    purse: int | None  # None until it is rolled.
    banned: Callable[[str], Refusal | None] = lambda key: None

    def accounts(self) -> Budget:
        spent = sum((price_of(self.book, key) or 0) * count for key, count in self.basket.items())
        return Budget(self.purse or 0, spent)

    def shelf(self, keys: Iterable[str] | None = None) -> dict[str, Ware]:
        """What is for sale among those, or else in the whole rulebook and in its order."""
        left = self.accounts().left
        return {
            key: Ware(price or 0, self.basket.get(key, 0), self.obstacle(key, 1, left))
            for key in (held(self.book.items, self.basket) if keys is None else keys)
            if (price := price_of(self.book, key)) is not None or key in self.basket
        }

    def with_quantity(self, key: str, quantity: int) -> dict[str, int]:
        """The new basket. Putting things back is always allowed."""
        check_range(quantity, 0, MAX_BOUGHT)
        if (more := quantity - self.basket.get(key, 0)) > 0:
            if self.purse is None:
                raise Refusal(_("Roll the purse."))
            if refusal := self.obstacle(key, more, self.accounts().left):
                raise refusal
        return {item: count for item, count in {**self.basket, key: quantity}.items() if count}

    def obstacle(self, key: str, more: int, left: int) -> Refusal | None:
        book, price = self.book, price_of(self.book, key)
        name = book.items[key].name if key in book.items else key
        if price is None or (more and not is_offered(book.items, key)):
            return Refusal(_("%(item)s: not for sale."), item=name)
        if (ban := self.banned(key)) or price * more <= left:
            return ban
        short = Price(price * more - left, book.coins)
        return Refusal(_("%(item)s: the purse is %(short)s short."), item=name, short=short)

    def problems(self) -> Iterator[Refusal]:
        """What an earlier choice or the GM has since made wrong with the basket."""
        yield from filter(None, (self.obstacle(key, 0, 0) for key in self.basket))
        if self.purse is not None and (left := self.accounts().left) < 0:
            over = Price(-left, self.book.coins)
            yield Refusal(_("The gear costs %(over)s more than the purse holds."), over=over)


def price_of(book: Rulebook, key: str) -> int | None:
    return book.items[key].price if key in book.items else None
