"""The starting purse, and what it buys. What is left is kept."""

from collections import Counter
from collections.abc import Iterator

from rules.basket import Till, price_of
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
    basket, left, shop = {}, purse(draft, book) or 0, till(draft, book)
    for key, count in (wishes | dict(book.creation.kit)).items():
        if not shop.obstacle(key, count, left):
            basket[key], left = count, left - count * (price_of(book, key) or 0)
    return draft.but(basket=basket)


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
