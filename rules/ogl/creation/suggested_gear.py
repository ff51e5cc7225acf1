"""A plausible basket: arms that fit the skills, their tools, a kit and some armour."""

from rules.dice import parse
from rules.ogl import entries
from rules.ogl.attributes import load_of
from rules.ogl.book import Rulebook
from rules.ogl.creation import shop
from rules.ogl.creation.draft import Draft
from rules.ogl.creation.review import preview
from rules.ogl.skills import characteristics_of
from rules.refusal import Refusal, _
from rules.sheet import Item, Sheet

TOOLS = {"healing": "healing_kit", "mechanisms": "lockpicks"}
AMMUNITION = {"bow": "arrow", "crossbow": "bolt", "sling": "sling_bullet"}
SHOTS = 12
MOST_ARMOUR_PENALTY = 20


def suggest_gear(draft: Draft, book: Rulebook) -> Draft:
    """A new basket: weapons for the best skills, tools, a traveller's kit and some armour."""
    funds, sheet = shop.purse(draft, book), preview(draft.but(basket={}), book)
    if funds is None or sheet is None:
        raise Refusal(_("Roll the purse.") if sheet else _("The characteristics are not set yet."))
    cart = _Cart(sheet, book, funds)
    cart.arm("close", funds * 2 // 3)
    for skill, tool in TOOLS.items():
        if skill in sheet.skills:
            cart.take(tool)
    for key in book.creation.kit:
        cart.take(key)
    if shot := AMMUNITION.get(cart.arm("ranged", cart.left // 2)):
        cart.take(shot, SHOTS)
    cart.arm("shield", cart.left // 2)
    cart.dress()
    return draft.but(basket={key: item.quantity for key, item in cart.sheet.items.items()})


class _Cart:
    def __init__(self, sheet: Sheet, book: Rulebook, left: int) -> None:
        self.sheet, self.book, self.left = sheet, book, left
        self.values = characteristics_of(sheet, book)

    def take(self, key: str, quantity: int = 1) -> bool:
        price, laden = self.book.items[key].price, self.sheet.with_item(key, Item(quantity))
        if price is None or price * quantity > self.left or key in self.sheet.items:
            return False
        if load_of(laden, self.book, self.values).overloaded:
            return False
        self.sheet, self.left = laden, self.left - price * quantity
        return True

    def arm(self, kind: str, most: int) -> str:
        """Buy the best weapon of a kind, and give its skill. Only a melee one may be untrained."""
        offers = [
            (self.sheet.skills[use.skill].value, parse(use.damage).maximum, key, use.skill)
            for key, item in self.book.items.items()
            for use in item.uses.values()
            if item.price is not None and item.price <= most and self.suits(use, kind)
        ]
        return next(
            (skill for *_, key, skill in sorted(offers, reverse=True) if self.take(key)), ""
        )

    def suits(self, use: entries.Use, kind: str) -> bool:
        skill, held = self.book.skills[use.skill], self.sheet.skills.get(use.skill)
        if not held or use.thrown or kind != ("shield" if use.skill == "shield" else skill.kind):
            return False
        able = use.strength <= self.values["strength"] and use.dexterity <= self.values["dexterity"]
        return able and (kind == "close" or held.value > skill.base(self.values))

    def dress(self) -> None:
        penalty = 0
        for location in ("chest", "head", "left_leg"):
            pieces = {key: item for key, item in self.book.items.items() if location in item.covers}
            for key in sorted(pieces, key=lambda key: -pieces[key].armour_points):
                more = pieces[key].armour_points * len(pieces[key].covers)
                if penalty + more <= MOST_ARMOUR_PENALTY and self.take(key):
                    penalty += more
                    break
