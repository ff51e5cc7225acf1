"""What rebuilding a sheet needs to know of OGL d100."""

from rules import ogl
from rules.ogl import Rulebook, edits, keys
from rules.sheet import Sheet


def skill_base(sheet: Sheet, book: Rulebook, key: str) -> int:
    return ogl.base_of(book, key, ogl.characteristics_of(sheet, book))


def settle(sheet: Sheet, book: Rulebook) -> Sheet:
    limits = edits.bounds(sheet, book) | {keys.SPELL + key: (0, 1) for key in book.spells}
    held = {key: limits[key] for key in sheet.stats if key in limits}
    return sheet.with_stats(
        {key: min(max(lowest, sheet.stat(key)), top) for key, (lowest, top) in held.items()}
    )
