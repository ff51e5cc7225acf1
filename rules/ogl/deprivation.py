"""Going without water, food or shelter, and the daily Survival test that finds them."""

from rules.clock import DAY, HOUR, Due
from rules.dice import Dice
from rules.ogl.ailments import current_characteristics
from rules.ogl.body import is_helpless
from rules.ogl.book import Rulebook
from rules.ogl.keys import LACK, LACK_DUE, SKILL, SURVIVAL_DUE, WASTED, find, put
from rules.ogl.rolls import PLAIN, Check, Roller, Terms, passed, prepare
from rules.ogl.timers import Series
from rules.ogl.wounds import healing_resumed, injure
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet
from rules.tables import whole


def lacks(sheet: Sheet, book: Rulebook) -> dict[str, bool]:
    """Each need that the land does not supply, and whether the want of it is doing harm."""
    return {
        key: bool(sheet.stat(WASTED + key)) for key in whole(book.needs) if sheet.stat(LACK + key)
    }


def go_without(sheet: Sheet, book: Rulebook, need: str, now: int, harshness: int = 0) -> Outcome:
    """`harshness` is an index into the need's `onsets`."""
    entry = find(book.needs, need)
    check_range(harshness, 0, len(entry.onsets) - 1)
    if need in lacks(sheet, book):
        raise Refusal(_("%(name)s already affects this character."), name=entry.name)
    daily = sheet.stat(SURVIVAL_DUE) or now + DAY
    after = _met(put(sheet, {LACK + need: 1 + harshness, SURVIVAL_DUE: daily}), book, need, now)
    return Outcome("deprived", after, {"need": need, "harshness": harshness})


def provide(sheet: Sheet, book: Rulebook, need: str, now: int) -> Outcome:
    entry = find(book.needs, need)
    if need not in lacks(sheet, book):
        raise Refusal(_("%(name)s does not affect this character."), name=entry.name)
    after = put(sheet, {LACK + need: 0, LACK_DUE + need: 0, WASTED + need: 0})
    if not lacks(after, book):
        after = put(after, {SURVIVAL_DUE: 0})
    return Outcome("provided", healing_resumed(after, now), {"need": need})


def survival_check(sheet: Sheet, book: Rulebook, terms: Terms = PLAIN) -> Check:
    """Someone who never learnt Survival must still try, at its base."""
    check = prepare(sheet, book, SKILL + "survival", terms, untrained=True)
    return check.noting(procedure="survival", needs=list(lacks(sheet, book)))


def survive(sheet: Sheet, book: Rulebook, terms: Terms, now: int, dice: Dice) -> Outcome:
    """The day's test, of kind "test". A success meets every need, and each count starts again."""
    roller = Roller(dice)
    facts = roller.test(survival_check(sheet, book, terms))
    for need in facts["needs"] if passed(facts) else ():
        sheet = healing_resumed(_met(sheet, book, need, now), now)
    after = put(sheet, {SURVIVAL_DUE: now + DAY if facts["needs"] else 0})
    return roller.outcome("test", after, facts)


def waste(sheet: Sheet, book: Rulebook, need: str, now: int, dice: Dice) -> Outcome:
    """A day's harm. Kind "wasted": `need`, and the facts of a wound."""
    roller, amount = Roller(dice), book.hazards.deprivation_damage
    sheet = put(sheet.adding({WASTED + need: amount}), {LACK_DUE + need: now + DAY})
    hits = dict.fromkeys(book.locations, amount)
    sheet, facts = injure(sheet, book, hits, now, roller, violent=False)
    return roller.outcome("wasted", sheet, facts | {"need": need})


def series(sheet: Sheet, book: Rulebook) -> list[Series]:
    found = [
        Series(Due(sheet.stat(LACK_DUE + need), LACK + need, book.needs[need].name), DAY)
        for need in lacks(sheet, book)
    ]
    if found and not is_helpless(sheet, book):
        name, chance = book.skills["survival"].name, survival_check(sheet, book).odds.success
        # The key sorts before the wants, so that a find comes before the same minute's harm.
        found.append(Series(Due(sheet.stat(SURVIVAL_DUE), "foraging", name, chance), DAY))
    return found


def _met(sheet: Sheet, book: Rulebook, need: str, now: int) -> Sheet:
    onsets = book.needs[need].onsets
    onset = onsets[min(sheet.stat(LACK + need), len(onsets)) - 1]
    hours = max(1, onset(current_characteristics(sheet, book)))
    return put(sheet, {LACK_DUE + need: now + hours * HOUR, WASTED + need: 0})
