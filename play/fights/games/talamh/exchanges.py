"""Talamh's round, as the tracker's exchanges."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from play.fights.games import Due, Exchange, Proposal
from play.fights.games.talamh.plans import book_of, combatants, key_of, slot_of
from play.fights.state import Data, Fight, Roll
from rules import talamh
from rules.dice import Dice, Throw
from rules.talamh import Rulebook, arms, attacks
from rules.talamh.intents import Action
from rules.talamh.keys import SKILL
from rules.talamh.rounds import (
    AID,
    BLOCK,
    MELEE,
    SHOT,
    Attack,
    Bout,
    Change,
    Made,
    Need,
    Round,
    Settled,
)
from sheets.games import Trial
from sheets.games.talamh.results import test_of
from sheets.games.talamh.wording import faces, score_sum, subject_name
from sheets.log.line import Facts

# The phase, then the title.
HEADINGS = {
    SHOT: (gettext_noop("Missiles"), gettext_noop("%(first)s shoots at %(second)s")),
    MELEE: (gettext_noop("Melee"), gettext_noop("%(first)s against %(second)s")),
    AID: (gettext_noop("First aid"), gettext_noop("%(first)s tends %(second)s")),
}
UNOPPOSED = gettext_noop("%(first)s strikes at %(second)s, who makes no defence")
VERDICTS = {
    "hit": gettext_noop("%(source)s hits %(target)s"),
    "healed": gettext_noop("%(source)s heals %(target)s"),
    "parried": gettext_noop("Parried"),
    "dodged": gettext_noop("Dodged"),
    "missed": gettext_noop("No hit"),
    "unhealed": gettext_noop("No relief"),
}


def exchanges(fight: Fight) -> list[Exchange]:
    made = {slot_of(key): _made(roll) for key, roll in fight.rolls.items()}
    settled = {
        slot_of(k): Settled(one["target"], one["was_down"]) for k, one in fight.settled.items()
    }
    state = Round(book_of(fight), combatants(fight), made, settled)
    bouts = state.bouts()
    busy = state.still_to_roll(bouts)
    return [_exchange(fight, state, bout, busy) for bout in bouts]


def working(facts: Facts, book: Rulebook) -> str:
    if "dice" not in facts:
        return _("QR %(quality)s ÷ %(per)s, at least 1") % facts
    if facts["ignores_armour"]:
        return _("%(dice)s → %(rolled)s, + %(bonus)s for QR %(quality)s, armour ignored") % facts
    return _("%(dice)s → %(rolled)s, + %(bonus)s for QR %(quality)s, − %(absorbed)s armour") % facts


def _made(roll: Roll) -> Made:
    facts, kept = roll.tried.facts, roll.kept
    test = test_of(Trial(roll.entry_id, "test", facts, dict(roll.tried.sequels)))
    result = talamh.Result(test.grade, test.quality, facts["score"])
    return Made(result, Attack(**kept)._replace(throw=Throw(*kept["throw"])) if kept else None)


def _exchange(fight: Fight, state: Round, bout: Bout, busy: set[int]) -> Exchange:
    first, purpose, second = bout.key
    phase, title = HEADINGS[purpose]
    if purpose == MELEE and len(bout.needs) == 1 and bout.needs[0].weapon is not None:
        first, _purpose, second = bout.needs[0].slot
        title = UNOPPOSED
    names, proposal = {}, None
    if change := bout.change:
        source, target = fight.fighters[change.source], fight.fighters[change.target]
        names = {"source": source.name, "target": target.name}
        proposal = _proposal(state.book, change, ready=purpose == SHOT or change.target not in busy)
    both = {"first": fight.fighters[first].name, "second": fight.fighters[second].name}
    return Exchange(
        key=key_of(bout.key),
        phase=_(phase),
        title=_(title) % both,
        fighters=(first, second),
        rolls=tuple(_due(fight, state, bout, need) for need in bout.needs),
        verdict=_(VERDICTS[bout.verdict]) % names if bout.verdict else "",
        proposal=proposal,
    )


def _proposal(book: Rulebook, change: Change, ready: bool) -> Proposal:
    steps: Data = {"quality": change.quality}
    if change.attack and change.blow:
        steps |= change.blow._asdict()
        steps |= {"dice": change.attack.dice, "ignores_armour": change.ignores_armour}
    else:
        steps["per"] = book.health.quality_per_point_healed
    return Proposal(change.source, change.target, change.amount, not change.blow, steps, ready)


def _due(fight: Fight, state: Round, bout: Bout, need: Need) -> Due:
    book, fighter, key = state.book, fight.fighters[need.slot.fighter], key_of(need.slot)
    need = need._replace(modifier=need.modifier + fighter.plan["modifier"])
    blocks = [n.slot for n in bout.needs if n.slot.purpose == BLOCK and need.slot.purpose == SHOT]
    roll = fight.rolls.get(key)
    facts = roll.tried.facts if roll else _forecast(fight, need)

    def keep(dice: Dice) -> Data:
        dodged = fight.fighters[need.slot.other].plan["action"] == Action.DODGE
        attack = attacks.attack(fighter.sheet, book, need, dice, dodged)
        return attack._asdict() if attack else {}

    due = Due(
        key=key,
        fighter=need.slot.fighter,
        name=subject_name(book, facts["subject"], facts["name"]),
        score=score_sum(book, facts),
        ready=bout.ready and roll is None and all(slot in state.made for slot in blocks),
        act=lambda sheet, dice: attacks.roll(sheet, book, need, dice),
        keep=keep,
        after=tuple(map(key_of, blocks)),
    )
    if roll is None:
        waits = not bout.ready and bout.key.purpose != SHOT
        return due._replace(waits_for=_("After the missiles") if waits else "")
    note = _("QR %(quality)s") % {"quality": state.made[need.slot].result.quality}
    return due._replace(face=faces(facts["roll"]), grade=facts["grade"], note=note)


def _forecast(fight: Fight, need: Need) -> Data:
    """The facts of the test, short of its dice."""
    book, sheet = book_of(fight), fight.fighters[need.slot.fighter].sheet
    skill = arms.skill_of(sheet, book, need.skill)
    steps = {
        "base": skill.value,
        "difficulty_modifier": book.difficulties[attacks.DIFFICULTY].modifier,
        "modifier": need.modifier,
        "penalty": talamh.wound_penalty(sheet, book),
    }
    return {
        "subject": SKILL + need.skill,
        "name": skill.name,
        "score": sum(steps.values()),
        **steps,
    }
