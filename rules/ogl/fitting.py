"""Bringing a sheet under another rulebook."""

from rules import fitting
from rules.ogl.book import Rulebook
from rules.ogl.keys import CHARACTERISTIC
from rules.ogl.skills import base_of, characteristics_of
from rules.sheet import Sheet


def fitted(sheet: Sheet, before: Rulebook, after: Rulebook, is_npc: bool, language: str) -> Sheet:
    for key, entry in after.characteristics.items():
        if CHARACTERISTIC + key not in sheet.stats:
            value = entry.ordinary if is_npc else fitting.average(entry.dice)
            sheet = fitting.filled(sheet, {CHARACTERISTIC + key: value})
    values = characteristics_of(sheet, after)
    new = [key for key in after.common_skills if key not in before.common_skills]
    sheet = fitting.taught(sheet, new, lambda key: base_of(after, key, values))
    return fitting.named(sheet, before, after, language, lambda key: sheet.skills[key].link)
