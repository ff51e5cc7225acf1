"""Falling, fire and suffocation. Armour helps against none. Each has the facts of a wound."""

from collections import Counter
from collections.abc import Mapping

from rules.dice import Dice
from rules.ogl import keys
from rules.ogl.ailments import current_characteristics
from rules.ogl.book import Rulebook
from rules.ogl.keys import BREATH_HELD, CHOKING, find, put
from rules.ogl.rolls import Check, Facts, Roller, passed, prepare
from rules.ogl.wounds import RESILIENCE, became, injure, locations_struck
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

MAX_FALL = 1_000
MAX_ROUNDS = 120


def fall_dice(sheet: Sheet, book: Rulebook, metres: int, soft: bool = False) -> int:
    """How many times the fall strikes a location."""
    check_range(metres, 1, MAX_FALL)
    size, relief = current_characteristics(sheet, book)["size"], book.hazards.fall_relief
    metres -= max((taken for top, taken in relief.items() if size <= top), default=0)
    metres //= 2 if soft else 1
    return -(-metres // book.hazards.fall_step) if metres > 1 else 0


def fall(
    sheet: Sheet, book: Rulebook, metres: int, soft: bool, tumble: bool, now: int, dice: Dice
) -> Outcome:
    """With `tumble`, Acrobatics comes first and a success halves each location's damage.

    Then a D20 and the damage for each strike. Kind "fell": `metres`, `soft`, `tumble` (a test).
    """
    roller, strikes, hits = Roller(dice), fall_dice(sheet, book, metres, soft), Counter[str]()
    test = None
    if tumble and strikes:
        test = roller.test(prepare(sheet, book, keys.SKILL + "acrobatics"))
    for _strike in range(strikes):
        (location,) = locations_struck(book, "", roller)
        hits[location] += roller.amount(book.hazards.fall)
    return land(sheet, book, hits, {"metres": metres, "soft": soft, "tumble": test}, now, roller)


def land(
    sheet: Sheet, book: Rulebook, hits: Mapping[str, int], fell: Facts, now: int, roller: Roller
) -> Outcome:
    """The end of a fall, from its damage before any halving."""
    test = fell["tumble"]
    taken = {key: amount // 2 if test and passed(test) else amount for key, amount in hits.items()}
    after, facts = injure(sheet, book, taken, now, roller)
    if facts["hits"]:
        after = put(after, {keys.PRONE: 1})
    return roller.outcome("fell", after, fell | facts | {"became": became(sheet, after)})


def burn(sheet: Sheet, book: Rulebook, fire: str, location: str, now: int, dice: Dice) -> Outcome:
    """One round of it. `location` may be "all", or "" to roll. Kind "burnt": `fire`."""
    roller, damage = Roller(dice), find(book.fires, fire).damage
    hits = dict.fromkeys(locations_struck(book, location, roller), roller.amount(damage))
    sheet, facts = injure(sheet, book, hits, now, roller)
    return roller.outcome("burnt", sheet, facts | {"fire": fire})


def breath_left(sheet: Sheet, book: Rulebook) -> int:
    """In rounds; negative once it is gone."""
    return book.hazards.breath(current_characteristics(sheet, book)) - sheet.stat(BREATH_HELD)


def gasp_check(sheet: Sheet, book: Rulebook) -> Check | None:
    """The test that the next round without air brings, if it brings one."""
    left = breath_left(sheet, book)
    if left > 0 or sheet.stat(CHOKING):
        return None
    return prepare(sheet, book, RESILIENCE, extras={"breathless": -left * book.hazards.gasp})


def suffocate(sheet: Sheet, book: Rulebook, air: str, rounds: int, now: int, dice: Dice) -> Outcome:
    """Go on without air, stopping after the first round that does harm.

    Kind "suffocated": `air`, `rounds` (that passed), `gasps` (tests), `breath` (rounds left).
    """
    check_range(rounds, 1, MAX_ROUNDS)
    roller, damage = Roller(dice), find(book.airs, air).damage
    start, gasps, amount = sheet.stat(BREATH_HELD), [], 0
    for _round in range(rounds):
        if check := gasp_check(sheet, book):
            gasps.append(roller.test(check, "breath"))
            sheet = put(sheet, {CHOKING: int(not passed(gasps[-1]))})
        sheet = sheet.adding({BREATH_HELD: 1})
        if sheet.stat(CHOKING):
            amount = roller.amount(damage)
            break
    sheet, facts = injure(sheet, book, {"chest": amount}, now, roller, violent=False)
    spent, breath = sheet.stat(BREATH_HELD) - start, max(0, breath_left(sheet, book))
    facts.update(air=air, rounds=spent, gasps=gasps, breath=breath)
    return roller.outcome("suffocated", sheet, facts)


def breathe(sheet: Sheet, book: Rulebook) -> Outcome:
    if not sheet.stat(BREATH_HELD):
        raise Refusal(_("This character is already breathing freely."))
    return Outcome("breathed", put(sheet, {BREATH_HELD: 0, CHOKING: 0}))
