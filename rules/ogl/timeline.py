"""Everything that waits on the game clock."""

from heapq import merge
from itertools import islice

from rules.clock import Due
from rules.dice import Dice
from rules.ogl import afflictions, deprivation, fatigue, magic, procedures, recovery
from rules.ogl.book import Rulebook
from rules.ogl.keys import DEAD, unknown
from rules.ogl.rolls import PLAIN
from rules.ogl.timers import MAX_DUE
from rules.outcome import Outcome
from rules.sheet import Sheet

_SOURCES = (
    afflictions.series,
    deprivation.series,
    fatigue.series,
    magic.series,
    procedures.series,
    recovery.series,
)


def falling_due(sheet: Sheet, book: Rulebook, since: int, until: int) -> list[Due]:
    """Earliest first, were nothing to change meanwhile. Ask again after each `settle`."""
    if sheet.stat(DEAD):
        return []
    runs = [series.between(since, until) for source in _SOURCES for series in source(sheet, book)]
    return list(islice(merge(*runs, key=lambda due: (due.at, due.key)), MAX_DUE))


def settle(sheet: Sheet, book: Rulebook, due: Due, dice: Dice) -> Outcome:
    """Its kind is "resisted", "cured", "recovered", "bled_out", "wasted", "rested",
    "magic_regained", "condition_set", or "test" (of effort, Survival or taming).
    """
    what, _dot, key = due.key.partition(".")
    match what:
        case "affliction":
            return afflictions.run_course(sheet, book, key, due.at, dice)
        case "healing":
            return recovery.heal_naturally(sheet, book, due.at, dice)
        case "fatigue":
            return fatigue.pass_period(sheet, book, due.at, dice)
        case "foraging":
            return deprivation.survive(sheet, book, PLAIN, due.at, dice)
        case "lack":
            return deprivation.waste(sheet, book, key, due.at, dice)
        case "taming":
            return procedures.tame(sheet, book, key, due.at, dice)
    dice.finish()
    match what:
        case "bleeding":
            return recovery.bleed_out(sheet, book, key)
        case "magic":
            return magic.regain_magic(sheet, book)
        case "waking":
            return fatigue.wake(sheet)
    raise unknown(due.key)
