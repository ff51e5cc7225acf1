"""Reading a body: each location's hit points, armour and wound."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rules.ogl import keys
from rules.ogl.ailments import in_effect, symptoms
from rules.ogl.book import Rulebook
from rules.ogl.skills import characteristics_of
from rules.refusal import check_range
from rules.sheet import Sheet, remembered
from rules.text import Text

Level = Literal["", "hurt", "minor", "serious", "major"]  # But for "", keys of `book.wounds`.
CRIPPLING = ("serious", "major")


class Spot(NamedTuple):
    """One location, as it stands."""

    key: str
    name: Text
    part: str  # "leg", "arm" or "vital".
    maximum: int
    left: int  # Negative for a serious or major wound.
    level: Level
    armour: int  # Natural armour included.
    aided: bool
    stable: int  # 0, keys.STAUNCHED or keys.MENDED.
    bleeding: int  # Rounds left to live; 0 if it does not bleed.
    impaled: str  # `<weapon>.<use>` of what is stuck in it, or "".


def body_of(sheet: Sheet, book: Rulebook) -> dict[str, Spot]:
    """In the order of the D20."""
    worn, natural = worn_armour(sheet, book), sheet.stat(keys.NATURAL_ARMOUR)
    stuck = dict(key.split(".", 1) for key in keys.under(sheet, keys.IMPALED))
    spots, stat = {}, sheet.stat
    for key, maximum in hit_points(book, characteristics_of(sheet, book)).items():
        entry, left = book.locations[key], maximum - stat(keys.DAMAGE + key)
        level = wound_level(maximum, left)
        spots[key] = Spot(
            key,
            entry.beast_name if stat(keys.FOUR_LEGGED) else entry.name,
            _part(sheet, entry.part),
            maximum,
            left,
            level,
            worn.get(key, 0) + natural,
            bool(stat(keys.AIDED + key)),
            stat(keys.STABLE + key),
            stat(keys.BLEEDING + key) if level == "major" else 0,
            stuck.get(key, ""),
        )
    return spots


def hit_points(book: Rulebook, characteristics: Mapping[str, int]) -> dict[str, int]:
    usual = book.attributes.hit_points(characteristics)
    return {key: max(1, usual + entry.extra) for key, entry in book.locations.items()}


def wound_level(maximum: int, left: int) -> Level:
    if left > 0:
        return "hurt" if left < maximum else ""
    return "minor" if not left else "serious" if left >= -maximum else "major"


def location_at(book: Rulebook, face: int) -> str:
    check_range(face, 1, 20)
    return next(key for key, entry in book.locations.items() if face <= entry.up_to)


def worn_armour(sheet: Sheet, book: Rulebook) -> dict[str, int]:
    """The best equipped piece on each location that has one."""
    best: dict[str, int] = {}
    for key, item in sheet.items.items():
        if item.equipped and (entry := book.items.get(key)):
            for location in entry.covers:
                best[location] = max(best.get(location, 0), entry.armour_points)
    return best


def useless_limbs(sheet: Sheet, book: Rulebook) -> list[str]:
    """A "leg" or an "arm" for each."""
    damaged = [key for key in book.locations if keys.DAMAGE + key in sheet.stats]
    full = hit_points(book, characteristics_of(sheet, book)) if damaged else {}
    parts = (book.locations[k].part for k in damaged if sheet.stat(keys.DAMAGE + k) > full[k])
    return [_part(sheet, part) for part in parts if part != "vital"]


def unhealable(sheet: Sheet, book: Rulebook, location: str) -> int:
    """Damage that stays as long as the disease, poison or want that did it."""
    effects = in_effect(sheet, book)
    illness = sum(one.damage for entry, one in effects if entry.location in (None, location))
    return illness + sum(keys.under(sheet, keys.WASTED).values())


def conditions_of(sheet: Sheet, book: Rulebook) -> list[str]:
    """Keys of `book.conditions`."""
    return [key for key in keys.CONDITIONS if sheet.stat(key)] + symptoms(sheet, book)


@remembered
def is_helpless(sheet: Sheet, book: Rulebook) -> bool:
    stilled = {keys.UNCONSCIOUS, keys.DEAD, "asleep", "paralysed"}
    return not stilled.isdisjoint(conditions_of(sheet, book))


def _part(sheet: Sheet, part: str) -> str:
    return "leg" if part == "arm" and sheet.stat(keys.FOUR_LEGGED) else part
