"""What time does to wounds: they heal by the day, or bleed to the end."""

from rules.clock import DAY, Due
from rules.dice import Dice
from rules.ogl import keys
from rules.ogl.body import CRIPPLING, Spot, body_of
from rules.ogl.book import Rulebook
from rules.ogl.fatigue import activity_of
from rules.ogl.keys import put, under
from rules.ogl.rolls import Roller, passed, prepare
from rules.ogl.timers import MAX_DUE, Series
from rules.ogl.wounds import RESILIENCE, healable, restore, stakes, woken
from rules.outcome import Outcome
from rules.sheet import Sheet


def mending(sheet: Sheet, book: Rulebook) -> list[Spot]:
    """The locations that a day can do something for."""
    if not under(sheet, keys.DAMAGE) or book.activities[activity_of(sheet, book)].skill:
        return []
    return [
        spot
        for spot in body_of(sheet, book).values()
        if healable(sheet, book, spot.key) and (spot.level != "major" or spot.stable == keys.MENDED)
    ]


def heal_naturally(sheet: Sheet, book: Rulebook, now: int, dice: Dice) -> Outcome:
    """One day's worth. Below 0, each location needs its own Resilience success.

    Kind "recovered": `healed` (each a location, amount, left and level), `tests`, `woke`.
    """
    roller, after, healed, tests = Roller(dice), sheet, [], []
    for spot in mending(sheet, book):
        if spot.level in CRIPPLING:
            check = prepare(sheet, book, RESILIENCE).noting(location=spot.key)
            tests.append(roller.test(check, "healing"))
            if not passed(tests[-1]):
                continue
        after, facts = restore(after, book, spot.key, 1)
        healed.append(facts)
    untreated = [spot for spot in body_of(after, book).values() if not spot.stable]
    fainted = bool(after.stat(keys.UNCONSCIOUS)) and not after.stat(keys.WAKING_DUE)
    woke = fainted and not stakes(woken(after), untreated)
    after = put(after, {keys.HEALING_DUE: now + DAY if under(after, keys.DAMAGE) else 0})
    facts = {"healed": healed, "tests": tests, "woke": woke}
    return roller.outcome("recovered", woken(after) if woke else after, facts)


def bleed_out(sheet: Sheet, book: Rulebook, location: str) -> Outcome:
    stopped = {keys.BLEEDING + location: 0, keys.BLEEDING_DUE + location: 0}
    after = put(sheet, stopped | {keys.DEAD: 1, keys.PRONE: 1})
    return Outcome("bled_out", after, {"location": location})


def series(sheet: Sheet, book: Rulebook) -> list[Series]:
    found = [
        Series(Due(at, keys.BLEEDING + key, book.events["bleeding"].name))
        for key, at in under(sheet, keys.BLEEDING_DUE).items()
        if key in book.locations and body_of(sheet, book)[key].bleeding
    ]
    if spots := mending(sheet, book):
        tested = any(spot.level in CRIPPLING for spot in spots)
        chance = prepare(sheet, book, RESILIENCE).odds.success if tested else None
        days = MAX_DUE if tested else max(healable(sheet, book, spot.key) for spot in spots)
        due = Due(sheet.stat(keys.HEALING_DUE), "healing", book.events["healing"].name, chance)
        found.append(Series(due, DAY, min(days, MAX_DUE)))
    return found
