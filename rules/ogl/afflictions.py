"""Catching a disease or a poison, fighting it, and being rid of it.

Until its effect first applies, nobody but the GM knows of it: those outcomes are `unnoticed`.
"""

from dataclasses import replace

from rules.clock import Due
from rules.dice import Dice
from rules.ogl.ailments import Ailment, Stage, ailments_of, with_ailment
from rules.ogl.book import Rulebook
from rules.ogl.keys import AFFLICTION, find
from rules.ogl.rolls import Check, Facts, Roller, chance_against, prepare
from rules.ogl.timers import Series
from rules.ogl.wounds import RESILIENCE, healing_resumed, injure
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet


def inflict(sheet: Sheet, book: Rulebook, key: str, now: int, dice: Dice) -> Outcome:
    """Kind "afflicted". A poison with no delay is resisted at once, and has that outcome."""
    entry = find(book.afflictions, key)
    if key in ailments_of(sheet, book):
        raise Refusal(_("%(name)s already affects this character."), name=entry.name)
    after = with_ailment(sheet, key, Ailment(Stage.INCUBATING, now + entry.delay))
    if not entry.delay:
        return run_course(after, book, key, now, dice)
    dice.finish()
    facts = {"affliction": key, "due": now + entry.delay}
    return Outcome("afflicted", after, facts, unnoticed=True)


def cure(sheet: Sheet, book: Rulebook, key: str, now: int) -> Outcome:
    """End it, as magic or an antidote would. Its damage is left to heal."""
    if ailment_on(sheet, book, key).stage == Stage.INCUBATING:
        after = with_ailment(sheet, key, Ailment())
        return Outcome("cured", after, {"affliction": key}, unnoticed=True)
    return Outcome("cured", rid_of(sheet, key, now), {"affliction": key})


def run_course(sheet: Sheet, book: Rulebook, key: str, now: int, dice: Dice) -> Outcome:
    """Its next step: "cured" if its time is up, and otherwise the opposed test, "resisted".

    That has the facts of `rolls.roll_against`, `affliction`, and `course`: "shrugged" (no
    effect), "struck", "worsened" or "passing". `harm` is None, or the facts of a wound.
    """
    ailment, entry, roller = ailment_on(sheet, book, key), book.afflictions[key], Roller(dice)
    if not awaits_test(book, key, ailment):
        dice.finish()
        return cure(sheet, book, key, now)
    facts = roller.against(resistance(sheet, book, key), book, entry.potency, "resistance")
    due = now + (entry.delay if entry.kind == "disease" else entry.duration)
    harm: Facts | None = None
    if facts["won"] and ailment.stage == Stage.INCUBATING:
        course, sheet = "shrugged", with_ailment(sheet, key, Ailment())
    elif facts["won"]:
        course = "passing"
        sheet = with_ailment(sheet, key, ailment._replace(stage=Stage.PASSING, due=due, bonus=0))
    else:
        course = "worsened" if ailment.bouts else "struck"
        amount = roller.amount(entry.damage or "0")
        worse = Ailment(Stage.ACTIVE, due, ailment.bouts + 1, ailment.damage + amount)
        sheet = with_ailment(sheet, key, worse)
        if amount:
            hits = dict.fromkeys([entry.location] if entry.location else book.locations, amount)
            sheet, harm = injure(sheet, book, hits, now, roller, violent=False)
    outcome = roller.outcome("resisted", sheet, facts | {"course": course, "harm": harm})
    return replace(outcome, unnoticed=course == "shrugged" and bool(entry.delay))


def resistance(sheet: Sheet, book: Rulebook, key: str, bonus: int = 0) -> Check:
    extras = {"medicine": max(bonus, ailment_on(sheet, book, key).bonus)}
    return prepare(sheet, book, RESILIENCE, extras=extras).noting(affliction=key)


def awaits_test(book: Rulebook, key: str, ailment: Ailment) -> bool:
    progresses = book.afflictions[key].kind == "disease" and ailment.stage == Stage.ACTIVE
    return progresses or ailment.stage == Stage.INCUBATING


def ailment_on(sheet: Sheet, book: Rulebook, key: str) -> Ailment:
    name, held = find(book.afflictions, key).name, ailments_of(sheet, book)
    if key not in held:
        raise Refusal(_("%(name)s does not affect this character."), name=name)
    return held[key]


def rid_of(sheet: Sheet, key: str, now: int) -> Sheet:
    return healing_resumed(with_ailment(sheet, key, Ailment()), now)


def series(sheet: Sheet, book: Rulebook) -> list[Series]:
    found = []
    for key, ailment in ailments_of(sheet, book).items():
        entry, chance, every = book.afflictions[key], None, 0
        if awaits_test(book, key, ailment):
            chance = round(100 * chance_against(book, resistance(sheet, book, key), entry.potency))
            every = entry.delay if entry.kind == "disease" else 0
        found.append(Series(Due(ailment.due, AFFLICTION + key, entry.name, chance), every))
    return found
