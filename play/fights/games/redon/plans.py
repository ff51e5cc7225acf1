"""A R.E.D.O.N. fighter's plan for the round: initiative, a turn, and whom it is aimed at."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple, cast

from play.fights.state import Data, Fight
from rules import redon
from rules.dice import Dice
from rules.redon import Rulebook, turns
from rules.redon.turns import AIMED, Turn


class Plan(NamedTuple):
    initiative: list[int]  # More than one throw after a tie.
    turn: Turn
    targets: list[int]  # One, except for a sweep.
    guard: int = 0  # The GM's modifier to this fighter's Parade.
    living: bool = True

    @classmethod
    def of(cls, data: Data) -> Plan:
        return cls(**data)._replace(turn=Turn(**data["turn"]))

    def stored(self) -> Data:
        return self._asdict() | {"turn": self.turn._asdict()}


def book_of(fight: Fight) -> Rulebook:
    return cast(Rulebook, fight.book)


def in_order(fight: Fight) -> list[int]:
    """A newcomer who ties acts after those who were there."""
    return sorted(
        fight.fighters, key=lambda pk: fight.fighters[pk].plan["initiative"], reverse=True
    )


def has_acted(fight: Fight, who: int) -> bool:
    return any(key.startswith(f"{who}-turn-") for key in fight.rolls)


def in_reach(fight: Fight, who: int) -> list[int]:
    """Foes first."""
    book, side = book_of(fight), fight.fighters[who].side
    others = [
        pk
        for pk, one in fight.fighters.items()
        if pk != who and not one.is_hidden and not redon.is_down(one.sheet, book)
    ]
    return sorted(others, key=lambda pk: fight.fighters[pk].side == side)


def open_plans(fight: Fight, those: Collection[int], dice: Dice) -> dict[int, Data]:
    """Everyone carries on as before if they can, or else takes on the least busy foe."""
    book, plans = book_of(fight), {}
    throws = redon.initiative(book, len(those), dice).rolls
    seen = [one for one in fight.fighters.values() if one.plan and not one.is_hidden]
    busy = Counter(pk for one in seen for pk in one.plan["targets"])
    for who, initiative in zip(those, throws, strict=True):
        fighter = fight.fighters[who]
        last = Plan.of(fighter.plan) if fighter.plan else Plan([], Turn(""), [])
        turn, reach = last.turn, in_reach(fight, who)
        able, pressing = turns.choices(fighter.sheet, book), turns.recoveries(fighter.sheet, book)
        if pressing or turn[:2] not in able or turn.action in ("aim", "jester"):
            shots = [one for one in able if one[0] == "shoot" and turn.action == "aim"]
            action, detail = (pressing or shots or able)[0]
            turn = turn._replace(action=action, detail=detail, aimed=0)
        targets = [pk for pk in last.targets if pk in reach]
        foes = [pk for pk in reach if fight.fighters[pk].side != fighter.side]
        if foes and not targets:
            targets = [min(foes, key=lambda pk: busy[pk])]
            busy.update([] if fighter.is_hidden else targets)
        if turn.action in AIMED and turn.action != "sweep":
            targets = targets[:1]
        plans[who] = last._replace(initiative=initiative, turn=turn, targets=targets).stored()
    return plans
