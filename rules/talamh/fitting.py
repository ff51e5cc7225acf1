"""Bringing a sheet under another rulebook."""

from rules import fitting
from rules.sheet import Sheet
from rules.talamh.book import Rulebook
from rules.talamh.health import MAX_HIT_POINTS, full_hit_points, with_hit_points
from rules.talamh.keys import CHARACTERISTIC, HIT_POINTS, START, TRAIT
from rules.talamh.scores import characteristics_of, trait_of


def fitted(sheet: Sheet, before: Rulebook, after: Rulebook, is_npc: bool, language: str) -> Sheet:
    """Hit points move by the difference between the formulas, so that a correction survives."""
    was = full_hit_points(before, characteristics_of(sheet, before))
    for key, entry in after.characteristics.items():
        if CHARACTERISTIC + key not in sheet.stats:
            value = fitting.average(entry.dice)
            sheet = fitting.filled(sheet, {CHARACTERISTIC + key: value, START + key: value})
    values = characteristics_of(sheet, after)
    sheet = fitting.filled(sheet, {TRAIT + key: t.start(values) for key, t in after.traits.items()})
    if gain := full_hit_points(after, values) - was:
        sheet = with_hit_points(sheet, min(max(1, sheet.stat(HIT_POINTS) + gain), MAX_HIT_POINTS))
    if not is_npc:
        new = _common(after) - _common(before)
        sheet = fitting.taught(sheet, sorted(new), lambda key: after.skills[key].base(values))

    def link(key: str) -> str:
        trait = trait_of(sheet, before, key)
        return trait if trait in after.traits else after.npcs.own_skill_trait

    return fitting.named(sheet, before, after, language, link)


def _common(book: Rulebook) -> set[str]:
    return book.skills.keys() - set(book.mystic_skills)
