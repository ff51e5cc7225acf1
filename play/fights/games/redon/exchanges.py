"""R.E.D.O.N.'s round, as the tracker's exchanges: a fighter's turn, then its target's answer."""

from collections.abc import Callable, Iterator

from django.utils.translation import gettext as _

from pages.wording import say
from play.fights.games import Due, Exchange, Proposal
from play.fights.games.redon import words
from play.fights.games.redon.plans import Plan, book_of, has_acted, in_order, in_reach
from play.fights.state import Fight
from rules import redon
from rules.dice import Dice
from rules.outcome import Grade, Outcome
from rules.redon import Blow, Defence, proposals, turns
from rules.redon.turns import AIMED, NOTHING, Rehearsal
from rules.refusal import Refusal
from rules.sheet import Sheet
from sheets.games.redon.wording import score_sum, subject_name
from sheets.log.line import Facts

NOBODY = 0


def exchanges(fight: Fight) -> list[Exchange]:
    """By initiative. One waits for any earlier one that shares a fighter with it, and no other."""
    found: list[Exchange] = []
    busy: set[int] = set()
    for who, target in _turns(fight):
        is_free = busy.isdisjoint((who, target))
        exchange = _exchange(fight, who, target, is_free)
        found.append(exchange)
        is_open = exchange.key not in fight.settled if exchange.proposal else not exchange.verdict
        if is_open:
            # Nobody waits for a hidden fighter, or they would know that it is there.
            busy.update([who] if fight.fighters[who].is_hidden else exchange.fighters)
    return found


def _key(who: int, target: int) -> str:
    return f"{who}-turn-{target}"


def _turns(fight: Fight) -> Iterator[tuple[int, int]]:
    """Those that were rolled, and those that still can be."""
    book = book_of(fight)
    standing = {pk for pk, one in fight.fighters.items() if not redon.is_down(one.sheet, book)}
    for who in in_order(fight):
        plan = Plan.of(fight.fighters[who].plan)
        can_act = who in standing and plan.turn.action != NOTHING
        for target in plan.targets if plan.turn.action in AIMED else [NOBODY]:
            if target != NOBODY and target not in fight.fighters:
                continue
            if roll := fight.rolls.get(_key(who, target)):
                yield who, target
                can_act = can_act and roll.tried.facts.get("grade") != Grade.FUMBLE
            elif can_act and (target == NOBODY or _is_worth_showing(fight, who, target)):
                yield who, target


def _is_worth_showing(fight: Fight, who: int, target: int) -> bool:
    """A fighter whose target has just fallen is told so, while there is another foe to take on."""
    other, side = fight.fighters[target], fight.fighters[who].side
    if other.is_hidden or not redon.is_down(other.sheet, book_of(fight)):
        return not other.is_hidden
    foes = (pk for pk in in_reach(fight, who) if fight.fighters[pk].side != side)
    return not has_acted(fight, who) and any(foes)


def _exchange(fight: Fight, who: int, target: int, is_free: bool) -> Exchange:
    book, fighter, key = book_of(fight), fight.fighters[who], _key(who, target)
    plan, other = Plan.of(fighter.plan), fight.fighters.get(target)
    deed = words.deed(plan.turn.action, [other.name] if other else [])
    exchange = Exchange(
        key=key,
        phase=_("By initiative"),
        title=f"{plan.initiative[0]} · {fighter.name} · {deed}",
        fighters=(who, target) if other else (who,),
        rolls=(),
        verdict="",
    )
    if roll := fight.rolls.get(key):
        facts: Facts = roll.tried.facts
    elif other and redon.is_down(other.sheet, book):
        return exchange._replace(verdict=_("The target is already down. Declare another."))
    else:
        tried = turns.rehearse(fighter.sheet, book, plan.turn, other.sheet if other else None)
        if isinstance(tried, Refusal):
            return exchange._replace(
                verdict=_("This can no longer be done. Declare another action.")
            )
        facts = tried.facts

    def act(sheet: Sheet, dice: Dice) -> Outcome:
        return turns.take(sheet, book, plan.turn, dice)

    exchange = exchange._replace(rolls=(_due(fight, key, who, facts, act, is_free, deed),))
    if roll is None:
        return exchange
    if other is None:
        return exchange._replace(verdict=_("Done") if facts.get("success", True) else _("In vain"))
    blows = [Blow(**blow) for blow in facts["blows"]]
    return _answered(fight, exchange, blows) if blows else exchange._replace(verdict=_("No hit"))


def _answered(fight: Fight, exchange: Exchange, blows: list[Blow]) -> Exchange:
    who, target = exchange.fighters
    book, other, key = book_of(fight), fight.fighters[target], f"{target}-guard-{who}"
    plan, settled = Plan.of(other.plan), fight.settled.get(exchange.key)
    defence = Defence(not fight.fighters[who].is_hidden, plan.guard, plan.living)

    def act(sheet: Sheet, dice: Dice) -> Outcome:
        return proposals.guard(sheet, book, blows, defence, dice)

    facts: Facts
    if roll := fight.rolls.get(key):
        facts = roll.tried.facts
    elif settled:
        facts = {"steps": [], "landed": True, "pending": settled["working"]}
    else:
        facts = act(other.sheet, Rehearsal()).facts
    if any(step["step"] != "blow" for step in facts["steps"]):
        due = _due(fight, key, target, facts, act, True, _("Withstand the blow"))
        if roll:
            due = due._replace(grade=_defence_grade(facts, due.grade))
        exchange = exchange._replace(rolls=(*exchange.rolls, due._replace(after=(exchange.key,))))
        if roll is None:
            return exchange
    if not facts["landed"]:
        return exchange._replace(verdict=_("Dodged") if blows[0].master else _("Parried"))
    pending = facts["pending"]
    if not (pending["dealt"] or pending["stats"]):
        return exchange._replace(verdict=_("No effect"))
    names = {"source": fight.fighters[who].name, "target": other.name}
    verdict = [_("%(source)s hits %(target)s") % names, *words.effects(pending["stats"], book)]
    proposal = Proposal(who, target, pending["amount"], False, pending, True)
    return exchange._replace(verdict=" · ".join(verdict), proposal=proposal)


def _defence_grade(facts: Facts, first: str) -> str:
    """A combination that gets one strike through is not parried."""
    is_parry = any(step["step"] == "avoided" for step in facts["steps"])
    return Grade.FAILURE.value if is_parry and facts["landed"] else first


def _due(
    fight: Fight,
    key: str,
    who: int,
    facts: Facts,
    act: Callable[[Sheet, Dice], Outcome],
    is_free: bool,
    label: str,
) -> Due:
    """From the facts of the roll, or of its rehearsal. `label` names one that has no test."""
    book, steps = book_of(fight), facts.get("steps", ())
    tests = [step for step in steps if step["step"] == "test"]
    due = Due(
        key=key,
        fighter=who,
        name=subject_name(book, tests[0]["subject"], tests[0]["name"]) if tests else label,
        score=score_sum(book, tests[0]) if tests else label,
        ready=is_free and key not in fight.rolls,
        act=act,
        keep=lambda dice: {},
    )
    if key not in fight.rolls:
        return due
    grade = tests[0]["grade"] if tests else Grade.SUCCESS.value
    if Grade(grade).succeeded and not facts.get("success", True):
        grade = Grade.FAILURE.value
    notes = [say(book.fumbles[step["key"]].name) for step in steps if step["step"] == "fumble"]
    if any(blow["master"] for blow in facts.get("blows", ())):
        notes.append(_("Master stroke"))
    if facts.get("chained"):
        notes.append(say(book.combinations[facts["combination"]].name))
    face = " · ".join(str(test["roll"]) for test in tests)
    return due._replace(face=face, grade=grade, note=" · ".join(notes))
