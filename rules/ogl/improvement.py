"""The end of a story: the GM's award, and what improvement rolls are spent on.

These read base values, never effective ones. The days that they take are reported, not waited for.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.dice import Dice, parse, percentile
from rules.ogl.attributes import with_characteristic
from rules.ogl.book import Rulebook
from rules.ogl.grades import ALWAYS_FAILS, ROLLS, critical_value, odds, resolve
from rules.ogl.keys import CHARACTERISTIC, HERO_POINTS, IMPROVEMENT_ROLLS, SKILL, find, unknown
from rules.ogl.rolls import Roller
from rules.ogl.skills import (
    MAX_SCORE,
    entry_of,
    skill_name,
    value_of,
    with_new_skill,
    with_value,
)
from rules.outcome import Outcome, Rolled
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

AWARDS = {IMPROVEMENT_ROLLS: _("Improvement rolls"), HERO_POINTS: _("Hero points")}


class RaiseOdds(NamedTuple):
    chance: Fraction  # Of the large gain.
    expected: Fraction


class CharacteristicOffer(NamedTuple):
    value: int
    cost: int
    chance: int  # Out of 100.
    obstacle: Refusal | None


def award(
    sheet: Sheet, book: Rulebook, points: Mapping[str, int], previous: Mapping[str, int]
) -> Outcome:
    """Apply the difference from `previous`, this story's earlier award. Absent means 0."""
    for key, value in points.items():
        label = [Refusal(find(AWARDS, key))]
        check_range(value, 0, book.improvement.highest_award[key], label)
    now, before = ({key: given.get(key, 0) for key in AWARDS} for given in (points, previous))
    after = sheet.adding({key: now[key] - before[key] for key in AWARDS})
    if short := [_short(key, -after.stat(key)) for key in AWARDS if after.stat(key) < 0]:
        raise Refusal(
            _("This takes back points that are already spent: %(shortfalls)s."), shortfalls=short
        )
    return Outcome("award", after, {"points": now, "previous": before})


def methods_for(book: Rulebook, key: str) -> list[str]:
    """Of "practice" and "research". Brute Force has none: it follows Athletics."""
    entry = entry_of(book, key)
    if not entry:
        return ["practice"]
    allowed = {"practice": entry.practised, "research": entry.researched}
    return [method for method in allowed if allowed[method] and not entry.variant_of]


def study_days(value: int) -> int:
    return max(1, value // 10)


def least_mentor(book: Rulebook, value: int) -> int:
    return max(1, value * book.improvement.mentor_ratio)


def check_study(sheet: Sheet, book: Rulebook, key: str, method: str, mentor: int | None) -> None:
    value, name = value_of(sheet, book, key), skill_name(book, key, sheet.own_name(key))
    if method not in methods_for(book, key):
        raise Refusal(_("%(name)s cannot be improved that way."), name=name)
    if mentor is not None:
        least = least_mentor(book, value)
        check_range(mentor, least, max(least, MAX_SCORE), [Refusal(_("The mentor’s score"))])


def raise_skill(
    sheet: Sheet, book: Rulebook, key: str, method: str, mentor: int | None, dice: Dice
) -> Outcome:
    """`mentor` is a teacher's score, if there is one. Dice: the mentor's, the pupil's, the gain.

    Kind "skill_raised": subject, name, method, days, mentor (None, or score, roll and grade),
    roll, bonus, large, typed, before, after.
    """
    value, subject = value_of(sheet, book, key), SKILL + key
    name = sheet.own_name(subject)
    check_study(sheet, book, key, method, mentor)
    sheet, roller, lesson, taught = _paid(sheet, 1), Roller(dice), None, 0
    if mentor is not None:
        result = resolve(mentor, dice.roll(100))
        lesson = {"score": mentor, "roll": result.roll, "grade": result.grade.value}
        taught = mentor if result.grade.succeeded else 0
    roll, bonus = dice.roll(100), _bonus(book, method, taught)
    roller.rows.append(Rolled("raise", subject, roll, dice.typed, value))
    after = min(value + roller.amount(_gain(book, value, roll + bonus, taught)), MAX_SCORE)
    facts = {
        "subject": subject,
        "name": name,
        "method": method,
        "days": study_days(value),
        "mentor": lesson,
        "roll": roll,
        "bonus": bonus,
        "large": roll + bonus > value,
        "typed": dice.typed,
        "before": value,
        "after": after,
    }
    return roller.outcome("skill_raised", with_value(sheet, key, after), facts)


@lru_cache(maxsize=4096)
def raise_odds(book: Rulebook, value: int, method: str, mentor: int | None = None) -> RaiseOdds:
    lesson = Fraction(odds(mentor).success if mentor else 0, 100)
    chance = expected = Fraction(0)
    for taught, weight in ((mentor or 0, lesson), (0, 1 - lesson)):
        totals = [roll + _bonus(book, method, taught) for roll in ROLLS]
        gains = [_gain(book, value, total, taught) for total in totals]
        chance += weight * sum(total > value for total in totals) / 100
        expected += weight * sum(_mean(gain) * gains.count(gain) for gain in set(gains)) / 100
    return RaiseOdds(chance, expected)


def learn_skill(sheet: Sheet, book: Rulebook, key: str, name: str, method: str) -> Outcome:
    """An advanced skill, or a family and a typed speciality, by "mentor" or "research"."""
    if method not in ("mentor", "research"):
        raise unknown(method)
    after, key = with_new_skill(sheet, book, key, name)
    skill, cost = after.skills[key], book.improvement.new_skill_cost
    if method == "research" and method not in methods_for(book, key):
        named = skill_name(book, key, skill.name)
        raise Refusal(_("%(name)s can only be learnt from a mentor."), name=named)
    facts = {"subject": SKILL + key, "name": skill.name, "method": method, "value": skill.value}
    return Outcome("skill_learnt", _paid(after, cost), facts | {"cost": cost})


def characteristic_offer(sheet: Sheet, book: Rulebook, key: str) -> CharacteristicOffer:
    entry, rules = find(book.characteristics, key), book.improvement
    value = sheet.stat(CHARACTERISTIC + key)
    obstacle = _unaffordable(sheet, rules.characteristic_cost)
    if entry.fixed or value >= rules.highest_characteristic:
        obstacle = Refusal(_("%(name)s cannot be raised any further."), name=entry.name)
    chance = sum(_rises(value, roll) for roll in ROLLS)
    return CharacteristicOffer(value, rules.characteristic_cost, chance, obstacle)


def raise_characteristic(sheet: Sheet, book: Rulebook, key: str, dice: Dice) -> Outcome:
    """Kind "characteristic_tried": subject, roll, typed, before, after, cost (less any refund)."""
    value, cost, _chance, obstacle = characteristic_offer(sheet, book, key)
    if obstacle:
        raise obstacle
    roll, subject = percentile(dice), CHARACTERISTIC + key
    if _rises(value, roll):
        sheet = with_characteristic(sheet, book, key, value + 1)
    else:
        cost = max(0, cost - book.improvement.characteristic_refund)
    facts = {"subject": subject, "roll": roll, "typed": dice.typed, "cost": cost, "before": value}
    rolled = Rolled("raise", subject, roll, dice.typed, value * 5)
    facts["after"] = sheet.stat(subject)
    return Outcome("characteristic_tried", _paid(sheet, cost), facts, (rolled,))


def _rises(value: int, roll: int) -> bool:
    return roll > value * 5 or roll >= ALWAYS_FAILS


def _bonus(book: Rulebook, method: str, taught: int) -> int:
    return book.improvement.research * (method == "research") + critical_value(taught)


def _gain(book: Rulebook, value: int, total: int, taught: int) -> str:
    rules = book.improvement
    if total <= value:
        return str(rules.small_gain)
    return rules.mentored_gain if taught else rules.large_gain


@lru_cache(maxsize=64)
def _mean(text: str) -> Fraction:
    weights = parse(text).distribution().items()
    return sum((max(0, total) * chance for total, chance in weights), Fraction(0))


def _paid(sheet: Sheet, cost: int) -> Sheet:
    if refusal := _unaffordable(sheet, cost):
        raise refusal
    return sheet.adding({IMPROVEMENT_ROLLS: -cost})


def _unaffordable(sheet: Sheet, cost: int) -> Refusal | None:
    if (short := cost - sheet.stat(IMPROVEMENT_ROLLS)) <= 0:
        return None
    return Refusal(
        _("Not enough points: %(shortfalls)s."), shortfalls=[_short(IMPROVEMENT_ROLLS, short)]
    )


def _short(key: str, short: int) -> Refusal:
    return Refusal(_("%(name)s, short by %(short)s"), name=[Refusal(AWARDS[key])], short=short)
