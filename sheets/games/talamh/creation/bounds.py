"""What rebuilding a sheet needs to know of Talamh."""

from rules.sheet import Sheet
from rules.talamh import Rulebook
from rules.talamh.health import with_hit_points
from rules.talamh.keys import CHARACTERISTIC, HIT_POINTS, START


def skill_base(sheet: Sheet, book: Rulebook, key: str) -> int:
    if key not in book.skills:
        return book.creation.own_skill_base
    starting = {name: sheet.stat(START + name) for name in book.characteristics}
    return max(0, book.skills[key].base(starting))


def settle(sheet: Sheet, book: Rulebook) -> Sheet:
    vital = [key for key in sheet.stats if key.startswith((CHARACTERISTIC, START))]
    sheet = sheet.with_stats({key: max(1, sheet.stat(key)) for key in vital})
    return with_hit_points(sheet, max(1, sheet.stat(HIT_POINTS)))
