"""New sheets: a bare one, a ready creature, or an NPC from a few scores."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.ogl import keys
from rules.ogl.attributes import MAX_CHARACTERISTIC
from rules.ogl.book import Rulebook
from rules.ogl.edits import correct
from rules.ogl.keys import find, put
from rules.ogl.skills import base_of
from rules.refusal import check_range
from rules.sheet import COIN, Item, Sheet, Skill


def bare_sheet(book: Rulebook, characteristics: Mapping[str, int]) -> Sheet:
    """A human with every common skill at its base, and nothing else."""
    stats = {keys.CHARACTERISTIC + key: value for key, value in characteristics.items()}
    stats |= {keys.MOVEMENT: book.attributes.movement}
    stats |= dict.fromkeys((keys.HERO_POINTS, keys.IMPROVEMENT_ROLLS, COIN), 0)
    return Sheet(stats, {k: Skill(base_of(book, k, characteristics)) for k in book.common_skills})


def simple_npc(book: Rulebook, scores: Mapping[str, int], items: Iterable[str] = ()) -> Sheet:
    """`scores` is by the key of a characteristic or a skill. The rest is an ordinary human's."""
    values = {key: scores.get(key, entry.ordinary) for key, entry in book.characteristics.items()}
    for key, value in values.items():
        check_range(value, 1, MAX_CHARACTERISTIC, book.characteristics[key].name)
    sheet = bare_sheet(book, values)
    for key, value in scores.items():
        if key not in values:
            sheet = correct(sheet, book, "skills", key, value).sheet
    gear = {key: find(book.items, key) for key in items}
    held = {key: Item(1, equipped=bool(item.uses or item.covers)) for key, item in gear.items()}
    return replace(sheet, items=held)


def creature_sheet(book: Rulebook, key: str) -> Sheet:
    entry = find(book.creatures, key)
    traits = {
        keys.MOVEMENT: entry.movement or book.attributes.movement,
        keys.NATURAL_ARMOUR: entry.natural_armour,
        keys.FOUR_LEGGED: int(entry.four_legged),
        keys.SIGHT: entry.sight,
        **{keys.SPELL + spell: 1 for spell in entry.spells},
    }
    return put(simple_npc(book, {**entry.characteristics, **entry.skills}, entry.items), traits)
