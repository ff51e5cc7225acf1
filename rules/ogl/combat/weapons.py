"""What a character can fight with."""

from typing import NamedTuple

from rules.gear import items_with
from rules.ogl import entries
from rules.ogl.ailments import current_characteristics
from rules.ogl.attributes import attributes_of
from rules.ogl.book import Rulebook
from rules.ogl.keys import WEAR, find, marked, with_mark
from rules.ogl.skills import value_of
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet, remembered


class Wielded(NamedTuple):
    """One use of one weapon, in this character's hands."""

    weapon: str
    use: str
    item: entries.Item
    figures: entries.Use
    skill: str  # For a thrown weapon, Throwing if that is better.
    unwieldy: int  # The penalty for too little STR or DEX.
    damage_modifier: str  # "0" for what is shot.
    hit_points: int | None  # Left; None if it cannot break.


def arsenal(sheet: Sheet, book: Rulebook) -> list[Wielded]:
    """Equipped weapons first, then the others owned, then bare hands. Broken ones are listed."""
    owned = sorted(sheet.items, key=lambda key: not sheet.items[key].equipped)
    innate = list(items_with(book, "innate"))
    held = (key for key in dict.fromkeys(owned + innate) if key in book.items)
    return [_wielded(sheet, book, key, use) for key in held for use in book.items[key].uses]


def wield(sheet: Sheet, book: Rulebook, weapon: str, use: str = "") -> Wielded:
    """With no `use`, the weapon's first. It must be owned, and whole."""
    item = find(book.items, weapon)
    if not (item.innate or weapon in sheet.items):
        raise Refusal(_("This item is no longer among the character's gear."))
    use = use or next(iter(item.uses), weapon)
    find(item.uses, use)
    wielded = _wielded(sheet, book, weapon, use)
    if wielded.hit_points == 0:
        raise Refusal(_("%(item)s: broken."), item=item.name)
    return wielded


def repair(sheet: Sheet, book: Rulebook, weapon: str) -> Outcome:
    """Of several alike, the most damaged is in hand until it is mended or dropped."""
    item = find(book.items, weapon)
    if not marked(sheet, weapon, WEAR):
        raise Refusal(_("%(item)s: not damaged."), item=item.name)
    return Outcome("repaired", with_mark(sheet, weapon, WEAR, 0), {"item": weapon})


@remembered
def _wielded(sheet: Sheet, book: Rulebook, weapon: str, use: str) -> Wielded:
    item, values = book.items[weapon], current_characteristics(sheet, book)
    figures = item.uses[use]
    skills = [figures.skill, "throwing"] if figures.thrown else [figures.skill]
    short = max(0, figures.strength - values["strength"])
    short += max(0, figures.dexterity - values["dexterity"])
    by_arm = figures.thrown or not figures.range
    return Wielded(
        weapon,
        use,
        item,
        figures,
        max(skills, key=lambda key: value_of(sheet, book, key, untrained=True)),
        short * book.combat.under_minimum,
        attributes_of(sheet, book).damage_modifier if by_arm else "0",
        max(0, item.hit_points - marked(sheet, weapon, WEAR)) if item.hit_points else None,
    )
