"""What a new character wears and wields."""

from dataclasses import replace

from rules.dice import parse
from rules.sheet import Sheet
from rules.talamh.book import Rulebook
from rules.talamh.entries import Item


def equipped(sheet: Sheet, book: Rulebook) -> Sheet:
    """Take up the best weapon of the best skill, the best shield, and the best of each armour."""

    def rank(key: str) -> tuple[int, tuple[int, ...]]:
        weapon = book.items[key].weapon
        skill = sheet.skills.get(weapon.skill) if weapon else None
        return skill.value if skill else 0, merit(book.items[key])

    stock = sorted((key for key in sheet.items if key in book.items), key=rank)
    best = {slot(book.items[key]): key for key in stock}
    worn = {key: sheet.items[key]._replace(equipped=True) for place, key in best.items() if place}
    return replace(sheet, items={**sheet.items, **worn})


def slot(item: Item) -> str:
    """Where it is carried in a fight: "weapon", "shield", "body", "head", or "" for nowhere."""
    if item.weapon or item.shield:
        return "weapon" if item.weapon else "shield"
    return item.covers if item.armour else ""


def merit(item: Item) -> tuple[int, ...]:
    """Orders the items of one slot, worst first."""
    damage = parse(item.weapon.damage if item.weapon else "0")
    strength = damage.minimum + damage.maximum + (item.armour or 0) + (item.shield or 0)
    return strength, item.metal == "steel"
