"""Each fighter's count of actions and reactions. It lives in the fight's steps, not on a sheet."""

from dataclasses import replace
from typing import cast

from play.fights.state import Data, Fight, Roll
from rules.ogl import Rulebook, combat, keys
from rules.outcome import Outcome
from rules.sheet import Sheet, remembered
from sheets.games.ogl.results import standing
from sheets.log.line import Facts

SPENT = (keys.ACTIONS_USED, keys.REACTIONS_USED, keys.AIM, keys.DEFENDING, keys.OVEREXTENDED)
COUNTS = (*SPENT, keys.LOST_ACTIONS)


def book_of(fight: Fight) -> Rulebook:
    return cast(Rulebook, fight.book)


def facts_of(roll: Roll) -> Facts:
    return standing(roll.tried.facts, roll.tried.sequels)


def rolls_of(fight: Fight, who: int) -> dict[str, Roll]:
    return {key: roll for key, roll in fight.rolls.items() if roll.fighter == who}


def counted(fight: Fight, who: int) -> Sheet:
    """The fighter's sheet, with the round's counts where the rules look for them."""
    fighter = fight.fighters[who]
    counts = dict.fromkeys(COUNTS, 0) | fighter.plan.get("counts", {})
    for roll in fight.rolls.values():
        if roll.fighter == who:
            counts |= roll.kept["spent"]
        elif (attack := fight.rolls.get(roll.kept.get("answers", ""))) and attack.fighter == who:
            met = combat.exchange_of(facts_of(attack), facts_of(roll))
            counts[keys.OVEREXTENDED] |= met.overextended
    blows = (one["suffered"] for one in fight.settled.values() if one["target"] == who)
    counts[keys.LOST_ACTIONS] += sum(blow.get("lost_actions", 0) for blow in blows)
    counts[keys.OVEREXTENDED] |= fighter.sheet.stat(keys.OVEREXTENDED)
    return _with_counts(fighter.sheet, tuple(counts.items()))


@remembered
def _with_counts(sheet: Sheet, counts: tuple[tuple[str, int], ...]) -> Sheet:
    """The same sheet each time, so that what is remembered of it holds."""
    return keys.put(sheet, dict(counts) | {keys.FIGHTING: 1})


def read(sheet: Sheet, which: tuple[str, ...] = SPENT) -> Data:
    return {key: sheet.stat(key) for key in which}


def uncounted(outcome: Outcome, sheet: Sheet) -> Outcome:
    """An outcome on a `counted` sheet, fit to be written on the real one."""
    own = read(sheet, (*COUNTS, keys.FIGHTING))
    own[keys.OVEREXTENDED] &= outcome.sheet.stat(keys.OVEREXTENDED)
    after = keys.put(outcome.sheet, own)
    return replace(outcome, sheet=after, facts=outcome.facts | {"tracked": True})
