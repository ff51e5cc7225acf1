"""What the book says of particular skills.

Most return a `Check`: show its `odds`, then `rolls.roll` it. Its facts name the `procedure`.
"""

from fractions import Fraction
from typing import NamedTuple

from rules.clock import Due
from rules.dice import Dice
from rules.ogl.ailments import current_characteristics
from rules.ogl.attributes import MAX_CHARACTERISTIC
from rules.ogl.book import Rulebook
from rules.ogl.keys import SKILL, TAMING, find, put, under
from rules.ogl.movement import movement_of
from rules.ogl.rolls import PLAIN, Check, Roller, Terms, duration, passed, prepare
from rules.ogl.skills import skill_name, value_of
from rules.ogl.timers import Series
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

ATHLETICS = SKILL + "athletics"
MAX_CENTIMETRES = 5_000
MAX_TRAIL = 1_440  # Minutes.


class Rates(NamedTuple):
    """Metres for one action."""

    climb: float  # Needs a test only on a treacherous surface.
    fast_climb: float
    swim: float  # Needs a test only in bad conditions.
    sprint: float


def rates(sheet: Sheet, book: Rulebook) -> Rates:
    metres = movement_of(sheet, book)
    return Rates(metres / 4, metres / 2, metres / 2, (metres + 1) * 2)


def climb(sheet: Sheet, book: Rulebook, fast: bool, terms: Terms = PLAIN) -> Check:
    speeds = rates(sheet, book)
    check = prepare(sheet, book, ATHLETICS, terms, {"fast": book.procedures.fast_climb * fast})
    return check.noting(procedure="climb", metres=speeds.fast_climb if fast else speeds.climb)


def swim(sheet: Sheet, book: Rulebook, terms: Terms = PLAIN) -> Check:
    check = prepare(sheet, book, ATHLETICS, terms)
    return check.noting(procedure="swim", metres=rates(sheet, book).swim)


def balance(sheet: Sheet, book: Rulebook, terms: Terms = PLAIN) -> Check:
    """To cross unstable ground at full speed."""
    check = prepare(sheet, book, SKILL + "acrobatics", terms)
    return check.noting(procedure="balance", metres=movement_of(sheet, book))


def sprint(sheet: Sheet, book: Rulebook, terms: Terms = PLAIN) -> Check:
    """In a chase, to run with 1 more Movement. It is heavy activity."""
    check = prepare(sheet, book, ATHLETICS, terms, {"fast": book.procedures.sprint})
    return check.noting(procedure="sprint", metres=rates(sheet, book).sprint)


def jump_reach(
    sheet: Sheet, book: Rulebook, upward: bool, run_up: bool, height: int | None = None
) -> int:
    """In centimetres, as is the jumper's `height`. A run-up is 5 m or more."""
    if height is None:
        height = book.procedures.height(current_characteristics(sheet, book))
    check_range(height, 1, MAX_CENTIMETRES)
    return height * 2 // (4 if upward else 1) // (1 if run_up else 2)


def jump(
    sheet: Sheet,
    book: Rulebook,
    centimetres: int,
    upward: bool = False,
    run_up: bool = True,
    height: int | None = None,
    terms: Terms = PLAIN,
) -> Check:
    check_range(centimetres, 1, MAX_CENTIMETRES)
    reach = jump_reach(sheet, book, upward, run_up, height)
    penalty = -(-max(0, centimetres - reach) // 100) * book.procedures.per_extra_metre
    check = prepare(sheet, book, ATHLETICS, terms, {"distance": penalty})
    return check.noting(procedure="jump", metres=centimetres / 100, upward=upward)


def throw_range(sheet: Sheet, book: Rulebook, size: int) -> int:
    """In metres, for an object of this SIZ."""
    check_range(size, 0, MAX_CHARACTERISTIC)
    return max(0, current_characteristics(sheet, book)["strength"] - size)


def throw(sheet: Sheet, book: Rulebook, size: int, terms: Terms = PLAIN) -> Check:
    if not (metres := throw_range(sheet, book, size)):
        raise Refusal(_("That is too heavy for this character to throw."))
    return prepare(sheet, book, SKILL + "throwing", terms).noting(procedure="throw", metres=metres)


def mechanism(sheet: Sheet, book: Rulebook, terms: Terms = PLAIN) -> Check:
    """For one built to resist, `rolls.roll_against` its maker's Mechanisms."""
    return prepare(sheet, book, SKILL + "mechanisms", terms).noting(procedure="mechanism")


def track(sheet: Sheet, book: Rulebook, minutes: int, terms: Terms, dice: Dice) -> Outcome:
    """Find a trail, and follow it for so many normal minutes. The first failure ends it.

    Kind "tracked": `tests`, `found`, `followed` (minutes of trail), `lost`, `minutes` (spent).
    """
    check, roller = prepare(sheet, book, SKILL + "tracking", terms), Roller(dice)
    stretch, needed = _stretches(book, minutes)
    tests = [roller.test(check)]
    while passed(tests[-1]) and len(tests) < needed:
        tests.append(roller.test(check))
    followed = min(minutes, stretch * max(0, sum(map(passed, tests)) - 1))
    facts = {
        "tests": tests,
        "found": passed(tests[0]),
        "followed": followed,
        "lost": not passed(tests[-1]),
        "minutes": duration(book, terms.haste, followed),
    }
    return roller.outcome("tracked", sheet, facts)


def track_odds(sheet: Sheet, book: Rulebook, minutes: int, terms: Terms = PLAIN) -> Fraction:
    chance = prepare(sheet, book, SKILL + "tracking", terms).odds.success
    return Fraction(chance, 100) ** track_tests(book, minutes)


def track_tests(book: Rulebook, minutes: int) -> int:
    return _stretches(book, minutes)[1]


def taming_obstacle(sheet: Sheet, book: Rulebook, stage: str) -> Refusal | None:
    for key, least in find(book.tamings, stage).needs.items():
        if value_of(sheet, book, key, untrained=True) < least:
            name = skill_name(book, key)
            return Refusal(_("That needs %(name)s at %(least)s or more."), name=name, least=least)
    return None


def set_taming(sheet: Sheet, book: Rulebook, stage: str, going: bool, now: int) -> Outcome:
    """Start or give up. The clock then brings a test each week, until one succeeds."""
    refusal = taming_obstacle(sheet, book, stage)
    if going and refusal:
        raise refusal
    after = put(sheet, {TAMING + stage: now + book.procedures.taming_takes if going else 0})
    return Outcome("taming_set", after, {"stage": stage, "going": going})


def tame(sheet: Sheet, book: Rulebook, stage: str, now: int, dice: Dice) -> Outcome:
    """The test at the end of a week. Kind "test", with `procedure` "taming" and `stage`."""
    find(book.tamings, stage)
    if not sheet.stat(TAMING + stage) and (refusal := taming_obstacle(sheet, book, stage)):
        raise refusal
    roller = Roller(dice)
    facts = roller.test(_taming_check(sheet, book).noting(procedure="taming", stage=stage))
    again = sheet.stat(TAMING + stage) and not passed(facts)
    after = put(sheet, {TAMING + stage: now + book.procedures.taming_takes if again else 0})
    return roller.outcome("test", after, facts)


def series(sheet: Sheet, book: Rulebook) -> list[Series]:
    return [
        Series(
            Due(at, TAMING + stage, book.tamings[stage].name, _taming_check(sheet, book).odds[0]),
            book.procedures.taming_takes,
        )
        for stage, at in under(sheet, TAMING).items()
        if stage in book.tamings
    ]


def _taming_check(sheet: Sheet, book: Rulebook) -> Check:
    return prepare(sheet, book, SKILL + "lore_animal")


def _stretches(book: Rulebook, minutes: int) -> tuple[int, int]:
    """The minutes that one test lasts, and the tests needed with the one that finds the trail."""
    check_range(minutes, 0, MAX_TRAIL)
    stretch = max(1, (book.skills["tracking"].seconds or 0) // 60)
    return stretch, 1 + -(-minutes // stretch)
