"""A fight as one viewer may see it. Nothing reaches a template but through here."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from campaign.viewer import Viewer
from pages import fragments
from play.fights import conditions
from play.fights.flow import SIDES
from play.fights.games import Due, Exchange, Health, tactics_of
from play.fights.models import Kind
from play.fights.results import signature
from play.fights.state import Fight, Fighter
from play.fights.steps import steps_of
from rules.outcome import Grade
from sheets.log.line import GRADES


class FighterRow(NamedTuple):
    id: str
    game: str
    home: str
    url: str  # Empty if the viewer may not open the sheet.
    name: str
    health: Health | None  # None if the viewer gets only the word.
    state: str
    is_down: bool
    is_hidden: bool
    plan: str
    conditions: tuple[tuple[str, str, str], ...]  # Key, label, and the rounds left or "".
    rounds_label: str
    can_run: bool
    fields: Hashable  # Of the declaration's form, for someone who may change it.
    version: str  # In the form's id, so that a merge replaces it when the plan changes.


class RollRow(NamedTuple):
    key: str
    action: str  # Where to post it; empty if the viewer cannot roll it now.
    who: str
    score: str
    face: str
    grade: str
    grade_name: str
    note: str
    asks_dice: bool


class ResultRow(NamedTuple):
    home: str
    signature: str
    working: str
    amount: int
    heals: bool
    ready: bool
    can_run: bool
    is_settled: bool
    applied: int | None
    elsewhere: tuple[tuple[str, str, int], ...]


class ExchangeRow(NamedTuple):
    key: str
    round: str
    title: str
    rolls: tuple[RollRow, ...]
    verdict: str
    result: ResultRow | None


class Board:
    """With `only`, the card of one fighter's sheet."""

    def __init__(self, fight: Fight, viewer: Viewer, only: int | None = None) -> None:
        fight = replace(fight, campaign=viewer.campaign)  # A shared fight has another request's.
        self.fight = fight if viewer.is_gm else fight.public()
        self.viewer, self.only, self.round = viewer, only, str(fight.round)
        self.tactics, self.home = tactics_of(fight.campaign.game), fight.campaign.get_absolute_url()
        self.is_open = not (fight.campaign.paused or fight.campaign.archived)
        self.can_run = viewer.is_gm and self.is_open and only is None

    def title(self) -> str:
        return str(self.tactics.round_words.title) % {"number": self.round}

    def brief_title(self) -> str:
        return str(self.tactics.round_words.fight) % {"number": self.round}

    def sides(self) -> list[tuple[str, str, str]]:
        return self._sides("play/fights/fighter.html", brief=False)

    def brief_sides(self) -> list[tuple[str, str, str]]:
        return self._sides("play/fights/fighter_brief.html", brief=True)

    def phases(self) -> list[tuple[str, str]]:
        mine = (e for e in self.exchanges if self.only in (None, *e.fighters))
        return [
            (phase, fragments.rows("play/fights/exchange.html", map(self._exchange, group)))
            for phase, group in groupby(mine, key=lambda exchange: exchange.phase)
        ]

    @cached_property
    def exchanges(self) -> Sequence[Exchange]:
        return self.tactics.exchanges(self.fight)

    @cached_property
    def to_do(self) -> dict[str, int]:
        """For the GM's buttons."""
        ready = [d.fighter for exchange in self.exchanges for d in exchange.rolls if d.ready]
        npcs = sum(self.fight.fighters[pk].is_npc for pk in ready)
        waiting = [e.proposal for e in self.exchanges if e.key not in self.fight.settled]
        results = sum(1 for proposal in waiting if proposal and proposal.ready)
        return {"npcs": npcs, "players": len(ready) - npcs, "results": results}

    def is_held_up(self) -> bool:
        mine = [
            d for e in self.exchanges for d in e.rolls if d.fighter == self.only and not d.grade
        ]
        return bool(mine) and not any(due.ready for due in mine)

    def fighter(self, pk: int, brief: bool = False) -> FighterRow:
        fight, tactics, fighter = self.fight, self.tactics, self.fight.fighters[pk]
        health, is_known = tactics.health(fighter.sheet, fight.book), self._knows(fighter)
        facts = tactics.plan_facts(fight, pk, fighter.plan)
        plans = not brief and not health.is_down and self._plays(fighter)
        return FighterRow(
            id=str(pk),
            game=fight.campaign.game,
            home=self.home,
            url=fighter.character.get_absolute_url() if is_known and self.viewer.user_id else "",
            name=fighter.name,
            health=health if is_known else None,
            state=health.state,
            is_down=health.is_down,
            is_hidden=fighter.is_hidden,
            plan=tactics.plan_words(facts, fight.book, is_known and not brief),
            conditions=tuple(
                (name, conditions.label(name), self._lasting(last))
                for name, last in fighter.conditions.items()
            ),
            rounds_label=str(tactics.round_words.label),
            can_run=self.can_run and not brief,
            fields=tactics.plan_fields(fight, pk, self.viewer.is_gm) if plans else None,
            version=f"{fight.round}-{len(steps_of(fight, [pk], [Kind.DECLARED]))}" if plans else "",
        )

    def _sides(self, template: str, brief: bool) -> list[tuple[str, str, str]]:
        found: list[tuple[str, str, str]] = []
        for side, label in SIDES.items():
            those = [pk for pk, one in self.fight.fighters.items() if one.side == side]
            if rows := fragments.rows(template, [self.fighter(pk, brief) for pk in those]):
                found.append((side, str(label), rows))
        return found

    def _lasting(self, last_round: int | None) -> str:
        if not last_round:
            return ""
        return str(self.tactics.round_words.count % {"rounds": last_round - self.fight.round + 1})

    def _knows(self, fighter: Fighter) -> bool:
        return self.viewer.is_gm or not fighter.is_npc

    def _plays(self, fighter: Fighter) -> bool:
        """Players act from their sheet, where a result can be improved."""
        return self.can_run or (self.is_open and fighter.character.pk == self.only)

    def _exchange(self, exchange: Exchange) -> ExchangeRow:
        rolls = tuple(map(self._roll, exchange.rolls))
        result = self._result(exchange) if self.viewer.is_gm else None
        return ExchangeRow(
            exchange.key, self.round, exchange.title, rolls, exchange.verdict, result
        )

    def _roll(self, due: Due) -> RollRow:
        fighter = self.fight.fighters[due.fighter]
        is_known, is_mine = self._knows(fighter), due.ready and self._plays(fighter)
        return RollRow(
            key=due.key,
            action=f"{self.home}fight/{due.fighter}/roll/" if is_mine else "",
            who=fighter.name,
            score=due.score if is_known else due.name,
            face=due.face if is_known else "",
            grade=due.grade,
            grade_name=str(GRADES[Grade(due.grade)]) if due.grade else "",
            note=due.note if due.grade else due.waits_for or due.note,
            asks_dice=due.is_test and (self.viewer.is_gm or self.fight.campaign.typed_dice),
        )

    def _result(self, exchange: Exchange) -> ResultRow | None:
        proposal, settled = exchange.proposal, self.fight.settled.get(exchange.key)
        if proposal is None:
            return None
        steps = settled["working"] if settled else proposal.working
        return ResultRow(
            home=self.home,
            signature=signature(proposal),
            working=self.tactics.working(steps, self.fight.book),
            amount=settled["proposed"] if settled else proposal.amount,
            heals=proposal.heals,
            ready=proposal.ready,
            can_run=self.can_run,
            is_settled=settled is not None,
            applied=settled["amount"] if settled else None,
            elsewhere=tuple(place[:3] for place in proposal.elsewhere),
        )
