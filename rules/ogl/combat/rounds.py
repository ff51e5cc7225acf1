"""The round: strike ranks, and the count of actions and reactions."""

from typing import NamedTuple

from rules.dice import Dice
from rules.ogl import keys
from rules.ogl.ailments import current_characteristics
from rules.ogl.attributes import attributes_of
from rules.ogl.body import Spot, body_of, is_helpless
from rules.ogl.book import Rulebook
from rules.ogl.keys import ACTIONS_USED, AIM, DEFENDING, FIGHTING, LOST_ACTIONS, REACTIONS_USED, put
from rules.ogl.rolls import Roller
from rules.ogl.wounds import became, endure, stakes
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet


class Pools(NamedTuple):
    each: int  # Of actions, and of reactions, in a round.
    actions: int  # Left.
    reactions: int


def pools(sheet: Sheet, book: Rulebook) -> Pools:
    each = attributes_of(sheet, book).actions
    if is_helpless(sheet, book):
        return Pools(each, 0, 0)
    actions = each - sheet.stat(ACTIONS_USED) - sheet.stat(LOST_ACTIONS)
    return Pools(each, max(0, actions), max(0, each - sheet.stat(REACTIONS_USED)))


def start_round(sheet: Sheet, book: Rulebook, dice: Dice, surprised: bool = False) -> Outcome:
    """Refill the pools. Kind "strike_rank": roll, modifier, surprised, rank, dexterity, typed."""
    roller, attributes = Roller(dice), attributes_of(sheet, book)
    roll = roller.amount(book.combat.strike_die)
    modifier = attributes.strike_rank + book.combat.surprised * surprised
    unused = max(0, attributes.actions - sheet.stat(ACTIONS_USED))
    owed = max(0, sheet.stat(LOST_ACTIONS) - unused)
    after = put(sheet, {FIGHTING: 1, ACTIONS_USED: 0, REACTIONS_USED: 0, LOST_ACTIONS: owed})
    facts = {
        "roll": roll,
        "modifier": modifier,
        "surprised": surprised,
        "rank": roll + modifier,
        "dexterity": current_characteristics(sheet, book)["dexterity"],
        "typed": dice.typed,
    }
    return roller.outcome("strike_rank", after, facts)


def needs_upkeep(sheet: Sheet, book: Rulebook) -> bool:
    """Whether `end_round` has anything to do."""
    spots = _untreated(sheet, book)
    return bool(stakes(sheet, spots)) or any(spot.bleeding for spot in spots)


def end_round(sheet: Sheet, book: Rulebook, dice: Dice) -> Outcome:
    """Untreated wounds bleed and are tested again.

    Kind "endured": `bleeding` (rounds left, by location), `tests` and `became`, as for a wound.
    """
    roller, spots = Roller(dice), _untreated(sheet, book)
    bleeding = {spot.key: spot.bleeding - 1 for spot in spots if spot.bleeding}
    after = put(sheet, {keys.BLEEDING + key: rounds for key, rounds in bleeding.items()})
    if 0 in bleeding.values():
        after = put(after, {keys.DEAD: 1, keys.PRONE: 1})
    after, tests = endure(after, book, spots, roller)
    facts = {"bleeding": bleeding, "tests": tests, "became": became(sheet, after)}
    return roller.outcome("endured", after, facts)


def leave_fight(sheet: Sheet, book: Rulebook) -> Outcome:
    over = (FIGHTING, ACTIONS_USED, REACTIONS_USED, LOST_ACTIONS, AIM, DEFENDING, keys.OVEREXTENDED)
    return Outcome("left_fight", put(sheet, dict.fromkeys(over, 0)))


def act(sheet: Sheet, book: Rulebook, action: str) -> Outcome:
    """Spend an action on one of `book.actions`. Kind "acted": `action`, `provokes`."""
    entry, after = keys.find(book.actions, action), spend_action(sheet, book)
    effects = {
        "aim": {AIM: min(sheet.stat(AIM) + 1, book.combat.most_aims)},
        "defend": {DEFENDING: 1},
        "stand": {keys.PRONE: 0},
    }
    facts = {"action": action, "provokes": entry.provokes}
    return Outcome("acted", put(after, effects.get(action, {})), facts)


def spend_action(sheet: Sheet, book: Rulebook) -> Sheet:
    _check_able(sheet, book)
    if sheet.stat(FIGHTING):
        if not pools(sheet, book).actions:
            raise Refusal(_("There is no action left this round."))
        sheet = sheet.adding({ACTIONS_USED: 1})
    return put(sheet, {AIM: 0, DEFENDING: 0})


def spend_reaction(sheet: Sheet, book: Rulebook) -> Sheet:
    _check_able(sheet, book)
    if sheet.stat(FIGHTING):
        if not pools(sheet, book).reactions:
            raise Refusal(_("There is no reaction left this round."))
        sheet = sheet.adding({REACTIONS_USED: 1})
    return put(sheet, {AIM: 0, keys.OVEREXTENDED: 0})


def _check_able(sheet: Sheet, book: Rulebook) -> None:
    if is_helpless(sheet, book):
        raise Refusal(_("This character is in no state to act."))


def _untreated(sheet: Sheet, book: Rulebook) -> list[Spot]:
    spots = [] if sheet.stat(keys.DEAD) else body_of(sheet, book).values()
    return [spot for spot in spots if not (spot.stable or (spot.aided and spot.level != "major"))]
