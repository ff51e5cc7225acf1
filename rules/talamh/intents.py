"""What each fighter means to do in a round, and what they do when nobody says."""

from collections import Counter
from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet
from rules.talamh import arms, combat
from rules.talamh.book import Rulebook
from rules.talamh.health import is_down

MAX_MODIFIER = 200
NOBODY = 0


class Action(StrEnum):
    STRIKE = "strike"
    BLOCK = "block"  # Raise the shield against missiles, then strike.
    SHOOT = "shoot"
    DODGE = "dodge"
    AID = "aid"
    NOTHING = "nothing"


STRIKING = (Action.STRIKE, Action.BLOCK)
ATTACKING = (*STRIKING, Action.SHOOT)


class Intent(NamedTuple):
    action: str
    weapon: str = ""  # An item's key; empty for bare hands.
    target: int | None = None  # NOBODY if the fighter wants none; None until one can be found.
    metres: int = 0
    modifier: int = 0  # The GM's, to each of the fighter's rolls.


class Combatant(NamedTuple):
    side: str
    sheet: Sheet
    intent: Intent | None
    hidden: bool = False  # Nobody can aim at it, or defend against it.


def choices(sheet: Sheet, book: Rulebook) -> list[tuple[Action, str]]:
    """Each attack that the sheet allows, with its weapon. The first is the usual one."""
    close = [Action.BLOCK, Action.STRIKE] if arms.shield_of(sheet, book) else [Action.STRIKE]
    found = []
    for key, weapon in arms.weapons(sheet, book).items():
        if not weapon.range:
            found += [(action, key) for action in ([Action.STRIKE] if weapon.two_handed else close)]
        elif arms.next_missile(sheet, book, key):
            found.append((Action.SHOOT, key))
    return found + [(action, "") for action in close]


def check(book: Rulebook, fighters: Mapping[int, Combatant], who: int, intent: Intent) -> None:
    check_range(intent.modifier, -MAX_MODIFIER, MAX_MODIFIER)
    attacks = intent.action in ATTACKING
    if attacks and (intent.action, intent.weapon) not in choices(fighters[who].sheet, book):
        raise Refusal(_("The character no longer has what it takes to do that."))
    if intent.action == Action.SHOOT and (weapon := arms.item_of(book, intent.weapon)):
        combat.range_modifier(book, weapon, intent.metres)
        if not intent.target:
            raise Refusal(_("Choose a target to shoot at."))
    if attacks and intent.target and not can_attack(fighters, who, intent.target):
        raise Refusal(_("That target is not in the fight, or is already down."))
    if intent.action == Action.AID and not can_tend(fighters, who, intent.target):
        raise Refusal(_("That target is not in the fight, or is already down."))


def can_tend(fighters: Mapping[int, Combatant], who: int, other: int | None) -> bool:
    return other is not None and other in fighters and (other == who or not fighters[other].hidden)


def can_attack(fighters: Mapping[int, Combatant], who: int, other: int | None) -> bool:
    if other is None or other == who or not can_tend(fighters, who, other):
        return False
    return not is_down(fighters[other].sheet)


def carried_over(
    book: Rulebook, fighters: Mapping[int, Combatant], those: Collection[int]
) -> dict[int, Intent]:
    """For a new round or for newcomers: the last intent where it still makes sense.

    Whoever lacks a target turns on someone who strikes at them, or else on the least busy enemy.
    """
    intents = {
        who: _kept(book, fighters, who) if who in those else fighter.intent
        for who, fighter in fighters.items()
    }
    active = {who: it for who, it in intents.items() if it and not is_down(fighters[who].sheet)}
    for who, intent in active.items():
        if who in those and intent.action in ATTACKING and intent.target is None:
            active[who] = intent._replace(target=_next_target(fighters, active, who))
    return {who: intent for who, intent in (intents | active).items() if who in those and intent}


def _kept(book: Rulebook, fighters: Mapping[int, Combatant], who: int) -> Intent:
    last, possible = fighters[who].intent, choices(fighters[who].sheet, book)
    intent = last or Intent(Action.AID, metres=book.combat.usual_distance)
    if intent.action in (Action.DODGE, Action.NOTHING):
        return intent
    if intent.action == Action.AID:
        intent = intent._replace(target=None)
    if intent.target and not can_attack(fighters, who, intent.target):
        intent = intent._replace(target=None)
    blades = [(action, key) for action, key in possible if key and action in STRIKING]
    if intent.action == Action.SHOOT and blades and _is_beset(fighters, who):
        intent = intent._replace(action=blades[0][0], weapon=blades[0][1], target=None)
    if (intent.action, intent.weapon) not in possible:
        intent = intent._replace(action=possible[0][0], weapon=possible[0][1])
    weapon = arms.weapon_of(book, intent.weapon)
    if weapon and weapon.range:
        return intent._replace(metres=min(intent.metres, weapon.range))
    return intent


def _is_beset(fighters: Mapping[int, Combatant], who: int) -> bool:
    up = (one.intent for one in fighters.values() if not (one.hidden or is_down(one.sheet)))
    return any(intent and intent.action in STRIKING and intent.target == who for intent in up)


def _next_target(
    fighters: Mapping[int, Combatant], active: Mapping[int, Intent], who: int
) -> int | None:
    seen = {one: intent for one, intent in active.items() if not fighters[one].hidden}
    pairs = {
        frozenset((one, intent.target))
        for one, intent in seen.items()
        if intent.target and intent.action in ATTACKING
    }
    busy = Counter(one for pair in pairs for one in pair)
    enemies = [one for one in seen if fighters[one].side != fighters[who].side]
    return min(
        enemies, key=lambda one: (frozenset((one, who)) not in pairs, busy[one]), default=None
    )
