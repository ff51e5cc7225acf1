"""How a call stands, and how much of that a viewer may know."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from campaign.viewer import Viewer
from play.calls.games import Rules, Went
from play.calls.models import Call, Kind, Part
from rules.outcome import Grade
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from sheets.access import can_see
from sheets.games import Asked
from sheets.models import Secrecy, Status


class Try(NamedTuple):
    entry_id: int
    at: datetime
    held_for: str  # The entry's visibility while it is held, else "".
    went: Went | None  # None if the viewer may not know.


@dataclass(frozen=True, eq=False)
class Side:
    part: Part
    secrecy: str  # Of its rolls.
    tries: tuple[Try, ...] = ()
    score: int | None = None  # Of its next roll, before any passive side's penalty.
    obstacle: Refusal | None = None  # Why it cannot make that roll.

    @property
    def went(self) -> Went | None:
        return self.tries[-1].went if self.tries else None

    @property
    def owner_id(self) -> int | None:
        return self.part.character.owner_id if self.part.character else None


def is_opponent(part: Part) -> bool:
    """One of the GM's own, whose numbers the players never learn."""
    return part.character is None or part.character.status == Status.NPC


def is_hidden(part: Part) -> bool:
    character = part.character
    unshown = character is not None and character.status == Status.NPC and not character.shown
    return unshown or part.rolled_unseen


@dataclass(frozen=True)
class Board:
    call: Call
    book: Rulebook
    rules: Rules[Any]
    kind: str
    secrecy: str
    sides: tuple[Side, ...]
    is_whole: bool = True  # Nothing was taken out: it is the GM's.

    @property
    def is_contest(self) -> bool:
        return self.kind in (Kind.OPPOSED, Kind.PASSIVE)

    @property
    def is_ranked(self) -> bool:
        return self.kind in (Kind.OPPOSED, Kind.COMPETITION)

    @property
    def is_joint(self) -> bool:
        """One rolls for all."""
        return self.kind in (Kind.TEAM, Kind.ASSISTED)

    @property
    def tries(self) -> list[Try]:
        return [one for side in self.sides for one in side.tries]

    @property
    def held(self) -> list[Try]:
        return [one for one in self.tries if one.held_for]

    @cached_property
    def surplus(self) -> set[int]:
        """A long action's held tries that came after its target was passed. Only the GM knows."""
        found, total = set[int](), 0
        for one in sorted(self.tries) if self.kind == Kind.LONG and self.is_whole else ():
            if one.held_for and self.rules.is_reached(total, self.call.target):
                found.add(one.entry_id)
            elif one.went:
                total += self.rules.earned(one.went)
        return found

    @property
    def counted(self) -> list[Try]:
        return [one for one in self.tries if one.entry_id not in self.surplus]

    @property
    def total(self) -> int:
        """Of a long action. Held rolls count for the GM alone."""
        return self._sum(with_held=self.is_whole)

    @cached_property
    def due(self) -> list[Side]:
        """Those who may roll now. This never depends on how a held roll fell."""
        able = [side for side in self.sides if side.obstacle is None]
        if self.kind == Kind.LONG:
            is_over = self.rules.is_reached(self._sum(with_held=False), self.call.target)
            return [] if is_over else able
        if self.is_contest and len(able) < len(self.sides):
            return []
        if self.kind == Kind.CROWD:
            return []
        if self.is_joint:
            return [] if self.tries else self._for_all(able)
        left = [side for side in able if not side.tries]
        return left[-1:] if self.kind == Kind.PASSIVE else left

    def penalty_on(self, side: Side) -> int:
        """As far as the viewer knows. Help is a negative one."""
        if self.kind == Kind.ASSISTED and side is self.sides[0]:
            return -sum(map(self.help_from, self.sides))
        passive = self.sides[1].went if self.kind == Kind.PASSIVE else None
        return self.rules.earned(passive) if passive and side is self.sides[0] else 0

    def asked_of(self, side: Side) -> Asked:
        if self.kind != Kind.ASSISTED:
            return side.part.asked(self.penalty_on(side))
        helpers = [one.score for one in self.sides[1:] if one.score is not None]
        return self.rules.assisted(side.part.asked(), helpers)

    def help_from(self, side: Side) -> int:
        is_helper = self.kind == Kind.ASSISTED and side is not self.sides[0]
        return self.rules.assistance(side.score) if is_helper and side.score is not None else 0

    @cached_property
    def places(self) -> dict[Side, int]:
        """Once everyone who can has rolled, if the viewer knows how each did."""
        rolled = [side for side in self.sides if side.tries]
        known = [side.went for side in rolled if side.went]
        if not (self.is_ranked and self.rules.places) or self.due or len(known) < len(rolled):
            return {}
        return dict(zip(rolled, self.rules.places(self.book, known), strict=True))

    @property
    def outcome(self) -> dict[str, Any] | None:
        """Facts for `lines.verdict`. None for a request, or a contest that is not decided."""
        if self.kind == Kind.LONG:
            total, target = self.total, self.call.target
            done = self.rules.is_reached(total, target)
            return {"total": total, "target": target, "tries": len(self.counted), "done": done}
        if self.kind == Kind.CROWD:
            people = self.call.target
            return {"succeed": self.rules.crowd(self._crowd_score(), people), "people": people}
        if self.is_joint:
            went = next((side.went for side in self.sides if side.went), None)
            return {"succeeded": Grade(went.grade).succeeded} if went else None
        if self.places and (self.kind == Kind.COMPETITION or len(self.places) == 2):
            firsts = [str(side.part) for side, place in self.places.items() if place == 1]
            return {"winner": firsts[0] if len(firsts) == 1 else ""}
        if not self.is_contest:
            return None
        first, second = (side.went for side in self.sides)
        if first is None or second is None:
            return None
        winner: int | None = 0 if Grade(first.grade).succeeded else 1
        if self.kind == Kind.OPPOSED:
            winner = self.rules.winner(first, second)
        return {"winner": "" if winner is None else str(self.sides[winner].part)}

    def seen_by(self, viewer: Viewer) -> Board | None:
        """Everything shown to anyone but the GM is drawn from this. None if they see nothing."""
        if viewer.is_gm:
            return self
        kind, secrecy, sides = self.kind, self.secrecy, self.sides
        if any(is_hidden(side.part) for side in sides):
            # With its opponent unknown, a contest looks just like a request.
            sides = tuple(side for side in sides if not is_opponent(side.part))
            if not any(side.tries or side in self.due for side in sides):
                return None
            kind, secrecy = Kind.REQUEST, sides[0].secrecy
        is_asked = viewer.user_id and any(side.owner_id == viewer.user_id for side in sides)
        is_out = any(not one.held_for for side in sides for one in side.tries)
        if secrecy != Secrecy.OPEN and not (is_asked or is_out):
            return None
        veiled = tuple(_veiled(side, viewer) for side in sides)
        return replace(self, kind=kind, secrecy=secrecy, sides=veiled, is_whole=False)

    def _for_all(self, able: list[Side]) -> list[Side]:
        if self.kind == Kind.ASSISTED:
            return [side for side in able if side is self.sides[0]]
        if not able or (self.call.on_weakest and len(able) < len(self.sides)):
            return []
        return [(min if self.call.on_weakest else max)(able, key=lambda side: side.score or 0)]

    def _crowd_score(self) -> int:
        part = self.sides[0].part
        return self.rules.bare_score(self.book, part.percentage, part.asked())

    def _sum(self, *, with_held: bool) -> int:
        counted = (one.went for one in self.counted if with_held or not one.held_for)
        return sum(self.rules.earned(went) for went in counted if went)


def _veiled(side: Side, viewer: Viewer) -> Side:
    def veil(one: Try) -> Try:
        if one.held_for and not can_see(one.held_for, side.owner_id, viewer.user_id, False):
            return one._replace(went=None)
        if one.went and is_opponent(side.part):  # Beside the grade, dice narrow down the score.
            return one._replace(went=one.went._replace(dice=""))
        return one

    score = None if is_opponent(side.part) else side.score
    return replace(side, tries=tuple(map(veil, side.tries)), score=score)
