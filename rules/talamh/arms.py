"""What a sheet has to fight with.

Besides the rulebook's items, an NPC may have a bite or a hide. Such a row's key holds its figures,
so that no edit to its name or note changes them.
"""

from functools import lru_cache

from rules.rulebook import Source
from rules.sheet import Sheet, Skill
from rules.tables import whole
from rules.talamh.book import Rulebook
from rules.talamh.entries import Item, Weapon
from rules.talamh.scores import characteristics_of
from rules.text import Text

BRAWLING, DODGE, FIRST_AID, SHIELD = "brawling", "dodge", "first_aid", "shield"


def attack_key(skill: str, damage: str) -> str:
    return f"attack:{skill}:{damage}"


def armour_key(points: int) -> str:
    return f"armour:{points}"


def item_of(book: Rulebook, key: str) -> Item | None:
    return book.items.get(key) or (_own_item(book, key) if ":" in key else None)


@lru_cache(maxsize=1024)
def _own_item(book: Rulebook, key: str) -> Item:
    """An attack made with a missile skill reaches as far as that skill's usual weapon."""
    name = Text(fr=key, en=key)
    kind, _colon, figures = key.partition(":")
    if kind == "armour":
        return Item(name=name, source=Source.HOUSE, category="", armour=int(figures))
    skill, _colon, damage = figures.partition(":")
    usual = book.items[book.npcs.kit[skill]].weapon if skill in book.npcs.kit else None
    weapon = Weapon(skill=skill, damage=damage, range=usual.range if usual else None)
    return Item(name=name, source=Source.HOUSE, category="", weapon=weapon)


def weapon_of(book: Rulebook, key: str) -> Weapon | None:
    item = item_of(book, key)
    return item.weapon if item else None


def carried(sheet: Sheet, book: Rulebook) -> dict[str, Item]:
    return {key: item for key in sheet.items if (item := item_of(book, key))}


def weapons(sheet: Sheet, book: Rulebook) -> dict[str, Weapon]:
    """Those in use first, then by falling skill."""
    found = {key: item.weapon for key, item in carried(sheet, book).items() if item.weapon}

    def rank(key: str) -> tuple[bool, int, str]:
        return not sheet.items[key].equipped, -skill_of(sheet, book, found[key].skill).value, key

    return {key: found[key] for key in sorted(found, key=rank)}


def shield_of(sheet: Sheet, book: Rulebook) -> Item | None:
    """The best one in use."""
    held = [item for key, item in carried(sheet, book).items() if sheet.items[key].equipped]
    return max((item for item in held if item.shield), key=lambda i: i.shield or 0, default=None)


def ammunition_kinds(book: Rulebook, weapon: str) -> list[str]:
    """Cheapest first. A weapon that shoots nothing is itself thrown."""
    figures = weapon_of(book, weapon)
    return list(_ammunition(book, figures.skill) if figures else ()) or [weapon]


@lru_cache(maxsize=256)
def _ammunition(book: Rulebook, skill: str) -> tuple[str, ...]:
    kinds = (key for key, item in whole(book.items).items() if item.ammunition_for == skill)
    return tuple(sorted(kinds, key=lambda key: book.items[key].price or 0))


def next_missile(sheet: Sheet, book: Rulebook, weapon: str) -> str | None:
    """The kind in use, or else the cheapest. None when there is nothing left to shoot."""
    held = [key for key in ammunition_kinds(book, weapon) if key in sheet.items]
    return min(held, key=lambda key: not sheet.items[key].equipped, default=None)


def skill_of(sheet: Sheet, book: Rulebook, key: str) -> Skill:
    """Anyone can try to fight: a skill that the sheet lacks counts at its base."""
    if key in sheet.skills:
        return sheet.skills[key]
    if key in book.skills:
        return Skill(max(0, book.skills[key].base(characteristics_of(sheet, book))))
    return Skill(book.creation.own_skill_base, "?", book.npcs.own_skill_trait)
