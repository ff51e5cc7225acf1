"""The starting purse, and spending it. What is left is kept."""

from collections.abc import Iterator
from dataclasses import replace

from rules.basket import Till
from rules.dice import Dice
from rules.drafts import Budget, Progress, progress, record, total
from rules.ogl.book import Rulebook
from rules.ogl.creation.draft import Draft
from rules.ogl.creation.identity import rank_of
from rules.refusal import Refusal, _
from rules.sheet import Sheet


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


def till(draft: Draft, book: Rulebook) -> Till:
    return Till(book, draft.basket, purse(draft, book))


def accounts(draft: Draft, book: Rulebook) -> Budget:
    return till(draft, book).accounts()


def set_quantity(draft: Draft, book: Rulebook, key: str, quantity: int) -> Draft:
    return draft.but(basket=till(draft, book).with_quantity(key, quantity))


def equipped(sheet: Sheet, book: Rulebook) -> Sheet:
    """Wear the armour, and keep the weapons to hand."""
    martial = {key for key, item in book.items.items() if item.uses or item.covers}
    items = {key: item._replace(equipped=key in martial) for key, item in sheet.items.items()}
    return replace(sheet, items=items)


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    yield from till(draft, book).problems()
    if purse(draft, book) is None:
        yield Refusal(_("Roll the purse."))
