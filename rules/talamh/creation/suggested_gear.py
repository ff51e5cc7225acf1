"""A plausible basket: arms that fit the skills, the tools of a calling, then what keeps value."""

from contextlib import suppress

from rules.dice import Dice
from rules.refusal import Refusal, _
from rules.talamh.book import Rulebook
from rules.talamh.creation import shop
from rules.talamh.creation.draft import Draft
from rules.talamh.creation.outfit import merit, slot
from rules.talamh.creation.skills import required_lines
from rules.talamh.creation.standing import purse
from rules.talamh.creation.suggested_skills import calling_of

SHOTS = 12


def suggest_gear(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    """Keep whatever in the basket is legal and affordable, and spend the rest of the purse."""
    lines = required_lines(draft, book)
    if purse(draft, book) is None:
        raise Refusal(_("Roll the purse."))
    trip = _Trip(draft.but(basket={}), book)
    for key, quantity in draft.basket.items():
        trip.buy(key, quantity)

    for skill in sorted(lines, key=lambda key: (not lines[key].points, -lines[key].value)):
        arms = [
            key for key, item in book.items.items() if item.weapon and item.weapon.skill == skill
        ]
        if trip.have_best(arms, share=0.6):
            shots = [key for key, item in book.items.items() if item.ammunition_for == skill]
            if shots and not trip.owned.keys() & shots:
                trip.buy(shots[0], min(SHOTS, trip.left // (book.items[shots[0]].price or 1)))
            break

    # Those who trained to fight put more of their purse into protection.
    fighter = sum(draft.points.get(key, 0) for key, skill in book.skills.items() if skill.combat)
    share = 0.6 if fighter * 4 >= book.creation.skill_points else 0.25
    for place in ("body", "shield", "head") if "shield" in draft.points else ("body", "head"):
        trip.have_best([key for key, item in book.items.items() if slot(item) == place], share)

    for key in calling_of(draft, book, dice).gear:
        if key not in trip.owned:
            trip.buy(key, 1)
    for key, most in book.creation.valuables.items():
        spare = shop.accounts(trip.draft, book).lost // (book.items[key].price or 1)
        trip.buy(key, min(most - trip.owned[key], spare))
    return trip.draft


class _Trip:
    """One pass through the shop, which skips whatever the shop refuses."""

    def __init__(self, draft: Draft, book: Rulebook) -> None:
        self.draft, self.book = draft, book
        self.owned = shop.belongings(draft, book)

    @property
    def left(self) -> int:
        return shop.accounts(self.draft, self.book).left

    def buy(self, key: str, quantity: int) -> None:
        if quantity > 0:
            with suppress(Refusal):
                held = self.draft.basket.get(key, 0)
                self.draft = shop.set_quantity(self.draft, self.book, key, held + quantity)
                self.owned[key] += quantity

    def have_best(self, keys: list[str], share: float) -> bool:
        """Own the best of these that a share of the purse can buy. False if there is none."""
        for key in sorted(keys, key=lambda key: merit(self.book.items[key]), reverse=True):
            if key not in self.owned and (self.book.items[key].price or 0) <= self.left * share:
                self.buy(key, 1)
            if key in self.owned:
                return True
        return False
