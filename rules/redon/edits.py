"""Changes that involve no dice: typed-over values, origins, techniques and the GM's corrections."""

from typing import Literal

from rules import names
from rules.edits import check_room_for_skill, checked_stat, skill_exists
from rules.outcome import Outcome
from rules.redon import keys
from rules.redon.book import Rulebook, entry
from rules.redon.derived import aptitude_of, base_of, derive, subject_name
from rules.redon.health import MAX_HIT_POINTS, lost, within_bounds
from rules.redon.origin import origin_stats
from rules.redon.saves import MAX_LEVEL
from rules.refusal import Refusal, _, check_range
from rules.sheet import COIN, MAX_VALUE, Sheet, Skill
from rules.tables import whole

MAX_SCORE = 999
MAX_CHARACTERISTIC = 99
MAX_EXPERIENCE = 100_000_000

_COUNTERS = {COIN, keys.DAMAGE, keys.TEMPORARY, keys.EXPERIENCE, keys.RANK_POINTS}


def is_counter(key: str) -> bool:
    return key in _COUNTERS


def is_sound(sheet: Sheet, book: Rulebook) -> bool:
    return lost(sheet) <= base_of(sheet, book, keys.HIT_POINTS)


def override_bounds(subject: str) -> tuple[int, int]:
    special = {keys.HIT_POINTS: (1, MAX_HIT_POINTS), keys.NEXT_LEVEL: (0, MAX_EXPERIENCE)}
    return special.get(subject, (0, MAX_SCORE))


def override(sheet: Sheet, book: Rulebook, subject: str, value: int | None) -> Outcome:
    """Type a value over a derived one, or go back to the rules' with None.

    Kind "overridden": subject, name, before, after, cleared.
    """
    if subject.startswith(keys.CHARACTERISTIC):
        raise Refusal(_("A quality is not derived. The GM can correct it."))
    derive(sheet, book, subject)
    name = sheet.own_name(subject)
    if value is not None:
        check_range(value, *override_bounds(subject), subject_name(book, subject, name))
    after = within_bounds(sheet.with_stat(keys.OVERRIDE + subject, value), book)
    values = {"before": base_of(sheet, book, subject), "after": base_of(after, book, subject)}
    facts = {"subject": subject, "name": name, **values, "cleared": value is None}
    return Outcome("overridden", after, facts)


def set_origin(sheet: Sheet, book: Rulebook, race: str, profession: str, group: str) -> Outcome:
    """Race and métier may be "". With "" for `group`, it is the métier's. Qualities do not move.

    Kind "origin": race, profession, group.
    """
    if race:
        entry(book.races, race)
    usual = entry(book.professions, profession).group if profession else ""
    group = group or usual
    entry(book.groups, group)
    after = sheet
    for stat in sheet.stats:
        if stat.startswith((keys.RACE, keys.PROFESSION, keys.GROUP)):
            after = after.with_stat(stat, None)
    after = within_bounds(after.with_stats(origin_stats(race, profession, group)), book)
    return Outcome("origin", after, {"race": race, "profession": profession, "group": group})


def set_technique(sheet: Sheet, book: Rulebook, key: str, known: bool) -> Outcome:
    """Kind "technique": key, known."""
    entry(book.techniques, key)
    after = sheet.with_stat(keys.TECHNIQUE + key, 1 if known else None)
    return Outcome("technique", after, {"key": key, "known": known})


def name_skill(sheet: Sheet, book: Rulebook, name: str, quality: str, die: int = 20) -> Outcome:
    """An aptitude of the player's, at rank 1. Kind "skill_named": subject, name, quality, die."""
    name = names.clean(name)
    entry(book.characteristics, quality)
    link = quality + entry({"20": "", "100": keys.PERCENT}, str(die))
    key = names.key_for(name, book.skills)
    if key in book.skills or key in sheet.skills:
        raise skill_exists(subject_name(book, keys.SKILL + key, sheet.own_name(key)))
    check_room_for_skill(sheet)
    facts = {"subject": keys.SKILL + key, "name": name, "quality": quality, "die": die}
    return Outcome("skill_named", sheet.with_skill(key, Skill(1, name, link)), facts)


def bounds(sheet: Sheet, book: Rulebook) -> dict[str, tuple[int, int]]:
    """The stats that `correct` takes besides overrides, each with its lowest and highest value."""
    maximum = base_of(sheet, book, keys.HIT_POINTS)
    qualities = {
        keys.CHARACTERISTIC + key: (1, MAX_CHARACTERISTIC) for key in whole(book.characteristics)
    }
    return qualities | {
        keys.LEVEL: (1, MAX_LEVEL),
        keys.EXPERIENCE: (0, MAX_EXPERIENCE),
        keys.BANKED: (0, MAX_EXPERIENCE),
        keys.RAISED + keys.ATTACK: (0, MAX_SCORE),
        keys.RAISED + keys.PARRY: (0, MAX_SCORE),
        keys.HIT_DICE: (0, MAX_HIT_POINTS),
        keys.RANK_POINTS: (0, MAX_SCORE),
        keys.DAMAGE: (0, max(0, maximum - sheet.stat(keys.TEMPORARY))),
        keys.TEMPORARY: (0, max(0, maximum - sheet.stat(keys.DAMAGE))),
        keys.HEIGHT: (0, MAX_SCORE),
        COIN: (0, MAX_VALUE),
    }


def correct(
    sheet: Sheet, book: Rulebook, part: Literal["stats", "skills"], key: str, value: int | None
) -> Outcome:
    """Set any value. A skill's is its rank. None removes a skill or an override."""
    change = _with_skill if part == "skills" else _with_stat
    return Outcome("corrected", change(sheet, book, key, value))


def _with_skill(sheet: Sheet, book: Rulebook, key: str, rank: int | None) -> Sheet:
    aptitude_of(sheet, book, key)
    if rank is None:
        return sheet.with_skill(key, None).with_stat(keys.OVERRIDE + keys.SKILL + key, None)
    row = sheet.skills.get(key, Skill(rank))
    check_range(rank, 1, len(book.ranks.penalties), subject_name(book, keys.SKILL + key, row.name))
    return sheet.with_skill(key, row._replace(value=rank))


def _with_stat(sheet: Sheet, book: Rulebook, key: str, value: int | None) -> Sheet:
    if key.startswith(keys.OVERRIDE):
        return override(sheet, book, key.removeprefix(keys.OVERRIDE), value).sheet
    value = checked_stat(bounds(sheet, book), key, value)
    return within_bounds(sheet.with_stat(key, value), book)
