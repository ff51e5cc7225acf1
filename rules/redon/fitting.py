"""Bringing a sheet under another rulebook."""

from rules import fitting
from rules.redon.book import Rulebook
from rules.redon.derived import aptitude_of
from rules.redon.keys import CHARACTERISTIC, PERCENT
from rules.sheet import Sheet


def fitted(sheet: Sheet, before: Rulebook, after: Rulebook, is_npc: bool, language: str) -> Sheet:
    for key, entry in after.characteristics.items():
        if CHARACTERISTIC + key not in sheet.stats:
            value = after.creation.ordinary_quality if is_npc else fitting.average(entry.dice)
            sheet = fitting.filled(sheet, {CHARACTERISTIC + key: value})
    new = [key for key in after.skills if key not in before.skills]
    sheet = fitting.taught(sheet, new, lambda key: 1)

    def link(key: str) -> str:
        _rank, quality, die = aptitude_of(sheet, before, key)
        quality = quality if quality in after.characteristics else "intelligence"
        return quality + (PERCENT if die == 100 else "")

    return fitting.named(sheet, before, after, language, link)
