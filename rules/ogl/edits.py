"""Changes that involve no dice: the GM's corrections, and what undo may leave."""

from typing import Literal

from rules.edits import checked_stat
from rules.ogl import keys
from rules.ogl.attributes import MAX_CHARACTERISTIC, magic_points, with_characteristic
from rules.ogl.book import Rulebook
from rules.ogl.fatigue import activity_of
from rules.ogl.skills import MAX_SCORE, skill_name, value_of, with_new_skill, with_value
from rules.ogl.wounds import MAX_DAMAGE, with_damage
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import COIN, MAX_VALUE, Sheet
from rules.tables import whole

MAX_POINTS = 999
_COUNTERS = (COIN, keys.HERO_POINTS, keys.IMPROVEMENT_ROLLS, keys.MAGIC_SPENT)


def is_counter(key: str) -> bool:
    return key in _COUNTERS or key.startswith(keys.DAMAGE)


def is_sound(sheet: Sheet, book: Rulebook) -> bool:
    return sheet.stat(keys.MAGIC_SPENT) <= magic_points(sheet, book)


def bounds(sheet: Sheet, book: Rulebook) -> dict[str, tuple[int, int]]:
    """The stats that `correct` takes, in display order, with their lowest and highest values."""
    return {
        **{
            keys.CHARACTERISTIC + key: (1, MAX_CHARACTERISTIC)
            for key in whole(book.characteristics)
        },
        keys.HERO_POINTS: (0, MAX_POINTS),
        keys.IMPROVEMENT_ROLLS: (0, MAX_POINTS),
        **{keys.DAMAGE + key: (0, MAX_DAMAGE) for key in book.locations},
        keys.MAGIC_SPENT: (0, magic_points(sheet, book)),
        keys.FATIGUE: (0, len(book.fatigues) - 1),
        keys.MOVEMENT: (0, MAX_POINTS),
        keys.NATURAL_ARMOUR: (0, MAX_POINTS),
        keys.SIGHT: (0, 2),
        keys.FOUR_LEGGED: (0, 1),
        COIN: (0, MAX_VALUE),
    }


def correct(
    sheet: Sheet, book: Rulebook, part: Literal["stats", "skills"], key: str, value: int | None
) -> Outcome:
    """Set any value. None removes an advanced skill. Skills follow a characteristic."""
    change = _with_skill if part == "skills" else _with_stat
    return Outcome("corrected", change(sheet, book, key, value))


def grant_skill(sheet: Sheet, book: Rulebook, key: str, name: str = "") -> Outcome:
    """The GM's gift, at no cost: an advanced skill, or a family and a typed speciality."""
    after, key = with_new_skill(sheet, book, key, name)
    value, name, _link = after.skills[key]
    return Outcome(
        "skill_granted", after, {"subject": keys.SKILL + key, "name": name, "value": value}
    )


def weigh(sheet: Sheet, book: Rulebook, key: str, enc: int) -> Outcome:
    """Set the ENC of an item that is not in the rulebook. At 0 it is a small one."""
    if key not in sheet.items:
        raise Refusal(_("This item is no longer among the character's gear."))
    if key in book.items:
        raise Refusal(_("%(item)s: the rulebook gives its ENC."), item=book.items[key].name)
    check_range(enc, 0, MAX_POINTS)
    after = keys.with_mark(sheet, key, keys.ENC, enc, sheet.items[key].quantity)
    facts = {"item": key, "name": sheet.items[key].name, "enc": enc}
    return Outcome("weighed", after, facts)


def _with_skill(sheet: Sheet, book: Rulebook, key: str, value: int | None) -> Sheet:
    name = skill_name(book, key, sheet.own_name(key))
    value_of(sheet, book, key, untrained=value is not None)
    if parent := book.variants.get(key):
        other = skill_name(book, parent)
        raise Refusal(_("%(name)s follows %(other)s. Change that instead."), name=name, other=other)
    if value is None:
        if key in book.common_skills:
            raise Refusal(_("Everyone has %(name)s, so it cannot be removed."), name=name)
        return sheet.with_skill(key, None)
    check_range(value, 0, MAX_SCORE, name)
    return with_value(sheet, key, value)


def _with_stat(sheet: Sheet, book: Rulebook, key: str, value: int | None) -> Sheet:
    value = checked_stat(bounds(sheet, book), key, value)
    if key.startswith(keys.CHARACTERISTIC):
        return with_characteristic(sheet, book, key.removeprefix(keys.CHARACTERISTIC), value)
    if key.startswith(keys.DAMAGE):
        return with_damage(sheet, book, key.removeprefix(keys.DAMAGE), value)
    if not value and key == keys.MAGIC_SPENT:
        sheet = keys.put(sheet, {keys.MAGIC_DUE: 0})
    if key == keys.FATIGUE and not book.activities[activity_of(sheet, book)].skill:
        sheet = keys.put(sheet, {keys.FATIGUE_DUE: 0})
    return sheet.with_stats({key: value})
