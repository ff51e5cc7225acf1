"""Tiring and resting. A character keeps to one activity until it is changed."""

from rules.clock import HOUR, Due
from rules.dice import Dice
from rules.ogl import entries, keys
from rules.ogl.ailments import current_characteristics
from rules.ogl.attributes import fatigue_of, load_of
from rules.ogl.body import is_helpless
from rules.ogl.book import Rulebook
from rules.ogl.keys import ACTIVITY, FATIGUE, FATIGUE_DUE, SKILL, find, put, under
from rules.ogl.rolls import Check, Roller, passed, prepare
from rules.ogl.timers import Series
from rules.ogl.wounds import healing_resumed, woken
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet
from rules.tables import whole

LIGHT, REST = "light", "rest"


def activity_of(sheet: Sheet, book: Rulebook) -> str:
    return next((key for key in whole(book.activities) if sheet.stat(ACTIVITY + key)), LIGHT)


def level_key(sheet: Sheet, book: Rulebook) -> str:
    """A key of `book.fatigues`."""
    return list(book.fatigues)[min(sheet.stat(FATIGUE), len(book.fatigues) - 1)]


def set_activity(sheet: Sheet, book: Rulebook, activity: str, now: int) -> Outcome:
    find(book.activities, activity)
    after = sheet if activity == activity_of(sheet, book) else _begun(sheet, book, activity, now)
    return Outcome("activity_set", after, {"activity": activity})


def set_fatigue(sheet: Sheet, book: Rulebook, level: int, now: int) -> Outcome:
    """`level` is an index into `book.fatigues`."""
    check_range(level, 0, len(book.fatigues) - 1)
    after = with_fatigue(sheet, book, level, now)
    return Outcome("fatigue_set", after, {"fatigue": level_key(after, book)})


def effort_check(sheet: Sheet, book: Rulebook, activity: str) -> Check:
    entry = find(book.activities, activity)
    if not entry.skill:
        raise Refusal(_("%(name)s tires nobody."), name=entry.name)
    extras = {
        "effort": entry.modifier,
        "burdened": book.load.penalty * load_of(sheet, book).overloaded,
        "deprived": book.hazards.deprived * bool(under(sheet, keys.WASTED)),
    }
    check = prepare(sheet, book, SKILL + entry.skill, extras=extras)
    return check.noting(procedure="effort", activity=activity)


def exert(sheet: Sheet, book: Rulebook, activity: str, now: int, dice: Dice) -> Outcome:
    """Kind "test", with the `fatigue` that it leaves. At the last level the effort stops."""
    roller, last = Roller(dice), len(book.fatigues) - 1
    facts = roller.test(effort_check(sheet, book, activity))
    if not passed(facts):
        sheet = with_fatigue(sheet, book, min(sheet.stat(FATIGUE) + 1, last), now)
    if activity == activity_of(sheet, book):
        sheet = put(sheet, {FATIGUE_DUE: now + _period(sheet, book, book.activities[activity])})
        if sheet.stat(FATIGUE) >= last:
            sheet = _begun(sheet, book, REST, now)
    return roller.outcome("test", sheet, facts | {"fatigue": level_key(sheet, book)})


def collapse_check(sheet: Sheet, book: Rulebook) -> Check | None:
    """None while the character is not tired enough to drop."""
    modifier = fatigue_of(sheet, book).collapse
    if modifier is None:
        return None
    check = prepare(sheet, book, SKILL + "persistence", extras={"effort": modifier})
    return check.noting(procedure="collapse")


def stay_up(sheet: Sheet, book: Rulebook, now: int, dice: Dice) -> Outcome:
    """Kind "test", with the `hours` spent senseless after a failure."""
    if not (check := collapse_check(sheet, book)):
        raise Refusal(_("This character is not tired enough to collapse."))
    roller, hours = Roller(dice), 0
    facts = roller.test(check)
    if not passed(facts):
        hours = max(1, roller.amount(fatigue_of(sheet, book).out_for))
        out = {keys.UNCONSCIOUS: 1, keys.PRONE: 1, keys.WAKING_DUE: now + hours * HOUR}
        sheet = _begun(put(sheet, out), book, REST, now)
    return roller.outcome("test", sheet, facts | {"hours": hours})


def with_fatigue(sheet: Sheet, book: Rulebook, level: int, now: int) -> Sheet:
    entry, sheet = book.activities[activity_of(sheet, book)], put(sheet, {FATIGUE: level})
    if entry.skill:
        return sheet
    return put(sheet, {FATIGUE_DUE: now + _period(sheet, book, entry) if level else 0})


def pass_period(sheet: Sheet, book: Rulebook, now: int, dice: Dice) -> Outcome:
    activity = activity_of(sheet, book)
    if book.activities[activity].skill:
        return exert(sheet, book, activity, now, dice)
    after = with_fatigue(sheet, book, max(0, sheet.stat(FATIGUE) - 1), now)
    return Roller(dice).outcome("rested", after, {"fatigue": level_key(after, book)})


def wake(sheet: Sheet) -> Outcome:
    return Outcome("condition_set", woken(sheet), {"condition": keys.UNCONSCIOUS, "holds": False})


def series(sheet: Sheet, book: Rulebook) -> list[Series]:
    activity, at, found = activity_of(sheet, book), sheet.stat(FATIGUE_DUE), []
    entry = book.activities[activity]
    if entry.skill and not is_helpless(sheet, book):
        due = Due(at, FATIGUE, entry.name, effort_check(sheet, book, activity).odds.success)
        found.append(Series(due, _period(sheet, book, entry)))
    elif not entry.skill and (levels := sheet.stat(FATIGUE)):
        due = Due(at, FATIGUE, book.events["recovery"].name)
        found.append(Series(due, _period(sheet, book, entry), levels))
    if at := sheet.stat(keys.WAKING_DUE):
        found.append(Series(Due(at, "waking", book.events["waking"].name)))
    return found


def _begun(sheet: Sheet, book: Rulebook, activity: str, now: int) -> Sheet:
    entry = book.activities[activity]
    flags = {ACTIVITY + key: int(key == activity != LIGHT) for key in whole(book.activities)}
    wait = max(1, (entry.first or entry.every)(current_characteristics(sheet, book)))
    due = now + wait if entry.skill or sheet.stat(FATIGUE) else 0
    return healing_resumed(put(sheet, flags | {FATIGUE_DUE: due}), now)


def _period(sheet: Sheet, book: Rulebook, activity: entries.Activity) -> int:
    return max(1, activity.every(current_characteristics(sheet, book)))
