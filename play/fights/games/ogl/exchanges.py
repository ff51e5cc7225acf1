"""The round in strike order: everyone takes a first action, then a second, and so on.

Nothing about a fighter that players see depends on a hidden one.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext as _

from play.fights.games import Due, Exchange
from play.fights.games.ogl import dues, intents, tally
from play.fights.games.ogl.bouts import Bout, attack_title, bout
from play.fights.games.ogl.intents import ATTACK, DELAY, FLURRY, FREE
from play.fights.games.ogl.tally import book_of
from play.fights.state import Fight
from rules.ogl import combat, keys
from rules.ogl.rolls import passed
from rules.refusal import Refusal

RECALLED = 4  # Finished exchanges that stay in view. The log has them all.
Turn = list[int]  # The lowest acts first, and equals at the same moment.


class Waiting(NamedTuple):
    turn: Turn
    exchange: Exchange

    @property
    def due(self) -> Due:
        return self.exchange.rolls[0]


def exchanges(fight: Fight) -> list[Exchange]:
    bouts = _bouts(fight)
    open_ones = {key: one.exchange for key, one in bouts.items() if one.is_open}
    queue = sorted(filter(None, (_next_action(fight, pk) for pk in fight.fighters)), key=_turn)
    acting = [one for one in queue if _is_up(fight, one, queue, open_ones)]
    now = [*_in_order(fight, open_ones, acting), *_free_attacks(fight, bouts)]
    now += [one.exchange for one in acting]
    later = [_held(one) for one in queue if one not in acting]
    earlier = [one.exchange for one in reversed(bouts.values()) if not one.is_open][:RECALLED]
    phases = ((_("Being played"), now), (_("Just played"), earlier), (_("Next"), later))
    return [exchange._replace(phase=phase) for phase, listed in phases for exchange in listed]


def _turn(one: Waiting) -> Turn:
    return one.turn


def _bouts(fight: Fight) -> dict[str, Bout]:
    """Oldest first. Those that are over and out of view are not worked out."""
    present, found, shown = fight.fighters, {}, 0
    for key, roll in reversed(fight.rolls.items()):
        if roll.fighter not in present or roll.kept.get("target") not in present:
            continue
        is_latest = key not in fight.settled and _is_latest(fight, key)
        may_hit = key not in fight.settled and passed(tally.facts_of(roll))
        if shown < RECALLED or is_latest or may_hit:
            found[key] = bout(fight, key, is_latest)
            shown += not found[key].is_open
    return dict(reversed(found.items()))


def _is_latest(fight: Fight, key: str) -> bool:
    """No later turn has been taken in plain sight."""
    roll, present = fight.rolls[key], fight.fighters
    later = (r for r in fight.rolls.values() if r.entry_id > roll.entry_id and r.fighter in present)
    seen = (one for one in later if not present[one.fighter].is_hidden)
    return all(one.kept.get("turn") in (None, roll.kept["turn"]) for one in seen)


def _next_action(fight: Fight, who: int) -> Waiting | None:
    book, sheet, intent = book_of(fight), tally.counted(fight, who), intents.intent_of(fight, who)
    if intent.action == DELAY or not combat.pools(sheet, book).actions:
        return None
    taken = [roll for roll in tally.rolls_of(fight, who).values() if roll.kept.get("turn")]
    key, manner = f"{who}-action-{len(taken) + 1}", intents.manner_of(fight, who, intent)
    gone = sheet.stat(keys.ACTIONS_USED) + sheet.stat(keys.LOST_ACTIONS)
    turn = [gone, -intents.rank_of(book, intent), -intent.dexterity]
    if intent.action != ATTACK:
        due = dues.deed(fight, key, who, intent.action, turn)
        return Waiting(turn, Exchange(key, "", fight.fighters[who].name, (who,), (due,), ""))
    if not (target := intents.aim(fight, who, intent)):
        return None
    if manner == FLURRY and taken and taken[-1].tried.facts.get("flurry"):
        turn = taken[-1].kept["turn"]
    arm = intents.weapon_of(sheet, book, intent)
    due = dues.attack(fight, key, who, arm, target, "" if manner == FREE else manner, turn)
    title = attack_title(fight, who, target)
    return Waiting(turn, Exchange(key, "", title, (who, target), (due,), ""))


def _is_up(
    fight: Fight, one: Waiting, queue: list[Waiting], open_ones: dict[str, Exchange]
) -> bool:
    """Nobody is ahead, and what is still open was begun by another at the same moment."""
    who = one.due.fighter
    heeded = fight.fighters if fight.fighters[who].is_hidden else fight.public().fighters
    if any(other.turn < one.turn for other in queue if other.due.fighter in heeded):
        return False
    begun = (fight.rolls[key] for key in open_ones if fight.rolls[key].fighter in heeded)
    return all(roll.fighter != who and roll.kept["turn"] == one.turn for roll in begun)


def _in_order(
    fight: Fight, open_ones: dict[str, Exchange], acting: list[Waiting]
) -> Iterator[Exchange]:
    """A blow lands after its target's action of the same moment, and after an earlier blow."""
    struck = set()
    for key, exchange in open_ones.items():
        if proposal := exchange.proposal:
            moment = (proposal.target, fight.rolls[key].kept["turn"])
            is_early = any((one.due.fighter, one.turn) == moment for one in acting)
            ready = not is_early and proposal.target not in struck
            exchange = exchange._replace(proposal=proposal._replace(ready=ready))
            struck.add(proposal.target)
        yield exchange


def _free_attacks(fight: Fight, bouts: dict[str, Bout]) -> Iterator[Exchange]:
    """Those declared, and the ripostes that have not lapsed. They hold nobody up."""
    book, wanted = book_of(fight), []
    for who, fighter in fight.fighters.items():
        intent = intents.intent_of(fight, who)
        if intent.action == ATTACK and intents.manner_of(fight, who, intent) == FREE:
            arm = intents.weapon_of(fighter.sheet, book, intent)
            wanted.append((f"{who}-free-{intent.since}", who, arm, intents.aim(fight, who, intent)))
    for key, (exchange, _is_open, parry) in bouts.items():
        if parry and _is_latest(fight, key):
            target, who = exchange.fighters
            with suppress(Refusal):
                arm = combat.wield(fight.fighters[who].sheet, book, parry["weapon"], parry["use"])
                wanted.append((f"{key}-riposte", who, arm, target))
    for key, who, arm, target in wanted:
        can_strike = target and not arm.figures.range and key not in fight.rolls
        if can_strike and combat.pools(tally.counted(fight, who), book).reactions:
            due = dues.attack(fight, key, who, arm, target, FREE)
            names = {"first": fight.fighters[who].name, "second": fight.fighters[target].name}
            title = _("%(first)s has a free attack on %(second)s") % names
            yield Exchange(key, "", title, (who, target), (due,), "")


def _held(one: Waiting) -> Exchange:
    """It concerns only the one who waits."""
    return one.exchange._replace(
        fighters=(one.due.fighter,), rolls=(one.due._replace(ready=False),)
    )
