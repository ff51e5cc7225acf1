"""Changes that involve no dice: a skill that the player names, and the GM's corrections."""

from typing import Literal

from rules import names
from rules.edits import check_room_for_skill, checked_stat, skill_exists
from rules.outcome import Outcome
from rules.refusal import check_range
from rules.sheet import COIN, MAX_VALUE, Sheet, Skill
from rules.tables import whole
from rules.talamh.book import Rulebook
from rules.talamh.health import MAX_HIT_POINTS, with_characteristic, with_hit_points
from rules.talamh.keys import (
    ACCORD,
    CHARACTERISTIC,
    DAMAGE,
    HIT_POINTS,
    MYSTIC_LEAVE,
    SKILL,
    START,
    TRAIT,
)
from rules.talamh.scores import check_trait, skill_name, skill_on

MAX_SCORE = 9_999
MAX_CHARACTERISTIC = 99


def name_skill(sheet: Sheet, book: Rulebook, name: str, trait: str) -> Outcome:
    name = names.clean(name)
    check_trait(book, trait)
    key = names.key_for(name, book.skills)
    if key in book.skills or key in sheet.skills:
        raise skill_exists(skill_name(book, key, sheet.skills.get(key)))
    check_room_for_skill(sheet)
    value = book.creation.own_skill_base
    facts = {"subject": SKILL + key, "name": name, "trait": trait, "value": value}
    return Outcome("skill_named", sheet.with_skill(key, Skill(value, name, trait)), facts)


def bounds(sheet: Sheet, book: Rulebook) -> dict[str, tuple[int, int]]:
    """The stats that `correct` takes, with their lowest and highest values."""
    return {
        HIT_POINTS: (1, MAX_HIT_POINTS),
        DAMAGE: (0, sheet.stat(HIT_POINTS)),
        COIN: (0, MAX_VALUE),
        ACCORD: (0, 1),
        MYSTIC_LEAVE: (0, 1),
        **{TRAIT + key: (0, MAX_SCORE) for key in whole(book.traits)},
        **{
            prefix + key: (1, MAX_CHARACTERISTIC)
            for key in whole(book.characteristics)
            for prefix in (CHARACTERISTIC, START)
        },
    }


def correct(
    sheet: Sheet, book: Rulebook, part: Literal["stats", "skills"], key: str, value: int | None
) -> Outcome:
    """Set any value. None removes a skill."""
    change = _with_skill if part == "skills" else _with_stat
    return Outcome("corrected", change(sheet, book, key, value))


def _with_skill(sheet: Sheet, book: Rulebook, key: str, value: int | None) -> Sheet:
    if value is None:
        skill_on(sheet, book, key)
        return sheet.with_skill(key, None)
    skill = Skill(0) if key in book.skills else skill_on(sheet, book, key)
    check_range(value, 0, MAX_SCORE, skill_name(book, key, skill))
    return sheet.with_skill(key, skill._replace(value=value))


def _with_stat(sheet: Sheet, book: Rulebook, key: str, value: int | None) -> Sheet:
    value = checked_stat(bounds(sheet, book), key, value)
    if key.startswith(CHARACTERISTIC):
        return with_characteristic(sheet, book, key.removeprefix(CHARACTERISTIC), value)
    return with_hit_points(sheet, value) if key == HIT_POINTS else sheet.with_stats({key: value})
