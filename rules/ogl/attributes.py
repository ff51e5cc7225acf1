"""What follows from the characteristics, and what a character carries."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.ogl import entries
from rules.ogl.ailments import current_characteristics
from rules.ogl.book import Rulebook
from rules.ogl.keys import CHARACTERISTIC, ENC, FATIGUE, MAGIC_SPENT, marked, put
from rules.ogl.skills import MAX_SCORE, base_of, characteristics_of
from rules.sheet import Sheet, remembered

MAX_CHARACTERISTIC = 200


class Attributes(NamedTuple):
    actions: int  # In a round; and as many reactions.
    damage_modifier: str  # Dice, such as "1D4", "0" or "-1D2".
    strike_rank: int
    magic_points: int  # The maximum.
    magic_left: int


class Load(NamedTuple):
    enc: int  # With the small items' share.
    small_items: int
    capacity: int

    @property
    def overloaded(self) -> bool:
        return self.enc > self.capacity


@remembered
def attributes_of(sheet: Sheet, book: Rulebook) -> Attributes:
    """As they stand, with fatigue and illness."""
    rules, tired = book.attributes, fatigue_of(sheet, book)
    values, magic = current_characteristics(sheet, book), magic_points(sheet, book)
    return Attributes(
        1 + sum(values["dexterity"] + tired.dexterity >= step for step in rules.actions_from),
        damage_modifier(book, values["strength"] + values["size"]),
        rules.strike_rank(values) + tired.strike_rank,
        magic,
        max(0, magic - sheet.stat(MAGIC_SPENT)),
    )


def damage_modifier(book: Rulebook, might: int) -> str:
    bands = book.attributes.damage_modifiers
    return bands[min((top for top in bands if might <= top), default=max(bands))]


def magic_points(sheet: Sheet, book: Rulebook) -> int:
    return max(0, book.attributes.magic_points(characteristics_of(sheet, book)))


def fatigue_of(sheet: Sheet, book: Rulebook) -> entries.Fatigue:
    return book.fatigue_levels[min(sheet.stat(FATIGUE), len(book.fatigue_levels) - 1)]


def load_of(sheet: Sheet, book: Rulebook, values: Mapping[str, int] | None = None) -> Load:
    """`values` are the current characteristics, for a caller that has them already."""
    enc = small = 0
    for key, item in sheet.items.items():
        entry = book.items.get(key)
        if entry and not entry.carried:
            continue
        if each := entry.enc if entry else marked(sheet, key, ENC):
            enc += each * item.quantity
        else:
            small += item.quantity
    capacity = book.load.capacity(values or current_characteristics(sheet, book))
    return Load(enc + small // book.load.small_items, small, capacity)


def with_characteristic(sheet: Sheet, book: Rulebook, key: str, value: int) -> Sheet:
    """Each skill moves by the difference in its base, and so keeps what it had gained."""
    before = characteristics_of(sheet, book)
    after, skills = before | {key: value}, {}
    for name, skill in sheet.skills.items():
        moved = skill.value + base_of(book, name, after) - base_of(book, name, before)
        skills[name] = skill._replace(value=min(max(0, moved), MAX_SCORE))
    sheet = Sheet({**sheet.stats, CHARACTERISTIC + key: value}, skills, sheet.items)
    return put(sheet, {MAGIC_SPENT: min(sheet.stat(MAGIC_SPENT), magic_points(sheet, book))})
