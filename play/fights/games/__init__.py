"""What the tracker and the NPC library ask of each game."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.module_loading import import_string

from play.fights.models import Kind
from play.fights.rounds import USUAL, RoundWords
from play.fights.state import Data, Fight
from rules.dice import Dice
from rules.outcome import Outcome
from rules.sheet import Sheet
from rules.stat_block import Figures
from sheets.log.line import Facts

Options = tuple[tuple[str, str, bool], ...]  # A menu: each value, its label, whether it is chosen.


def menu(labels: Mapping[str, str], *chosen: str) -> Options:
    return tuple((value, label, value in chosen) for value, label in labels.items())


class Health(NamedTuple):
    left: int
    most: int
    state: str  # The word that players get for an NPC.
    penalty: int
    is_down: bool
    is_hindered: bool = False  # `state` then says how, even at full health.


class Due(NamedTuple):
    """A roll that the round calls for."""

    key: str  # Unique in the round, and fit for an element's id.
    fighter: int
    name: str
    score: str  # With its working. Never for players, if the fighter is an NPC.
    ready: bool  # It is still to be made, and nothing comes before it.
    act: Callable[[Sheet, Dice], Outcome]
    keep: Callable[[Dice], Data]  # What to throw and record with it.
    after: tuple[str, ...] = ()  # The rolls that its score was worked out from.
    face: str = ""  # These three once it is made.
    grade: str = ""
    note: str = ""
    waits_for: str = ""  # Why it is not ready, in a few words for everyone.
    is_test: bool = True  # Else it takes no dice, and is only a line of the log.


class Proposal(NamedTuple):
    source: int
    target: int
    amount: int
    heals: bool
    working: Data  # Stored, and put in words by `Tactics.working`.
    ready: bool  # False while applying it would come too early.
    # Where else the GM may have it land: a key, a name, and the amount and working there.
    elsewhere: Sequence[tuple[str, str, int, Data]] = ()


class Exchange(NamedTuple):
    """Rolls that are judged together, and what comes of them."""

    key: str
    phase: str  # A heading. Exchanges come in the order in which they are played.
    title: str
    fighters: tuple[int, ...]
    rolls: tuple[Due, ...]
    verdict: str  # Empty until all is rolled. For everyone, so it holds no figure.
    proposal: Proposal | None = None


class Made(NamedTuple):
    """A new NPC."""

    sheet: Sheet
    profile: dict[str, str]
    name: str = ""


class Typed(NamedTuple):
    """An NPC as the GM types it."""

    skills: Figures = ""
    hit_points: int | None = None
    weapon: str = ""
    armour: str = ""


@dataclass(frozen=True)
class Tactics:
    """`Any` is the game's rulebook. Its templates are in templates/play/fights/<game>/."""

    health: Callable[[Sheet, Any], Health]
    rested: Callable[[Sheet], Sheet]
    # The plans of those fighters, as a round opens or as they join it. Initiative is rolled here.
    open_plans: Callable[[Fight, Collection[int], Dice], Mapping[int, Data]]
    # What plan.html is drawn from, for a GM or not. None once it is too late to declare.
    plan_fields: Callable[[Fight, int, bool], Hashable]
    read_plan: Callable[[Fight, int, QueryDict, bool], Data]
    plan_facts: Callable[[Fight, int, Data], Data]  # Stored, with no hidden fighter's name.
    plan_words: Callable[[Facts, Any, bool], str]  # From those facts; in full or for all to see.
    exchanges: Callable[[Fight], Sequence[Exchange]]
    working: Callable[[Facts, Any], str]
    suffer: Callable[[Sheet, Any, Sequence[Proposal]], Outcome | None]  # None: nothing changes.
    quick_npc: Callable[[Any, Typed], Made]
    random_npc: Callable[[Any, Dice, str], Made]  # Last, a calling or "".
    callings: Callable[[Any], Mapping[str, str]]
    kit: Callable[[Sheet, Any], str]  # An NPC's weapons and armour in a line.
    # The scores on an NPC's row, as subject, name and value. By default, its best skills.
    scores: Callable[[Sheet, Any], Sequence[tuple[str, str, int]]] | None = None
    ready_npcs: Callable[[Any], Mapping[str, str]] = lambda book: {}  # Callings for `random_npc`.
    round_words: RoundWords = USUAL
    replacing_rolls: Collection[str] = ()  # The kinds of entry that replace or improve a roll.
    fixing_steps: Collection[str] = (Kind.SETTLED,)  # Too late for those, once one leans on it.
    # What the end of a round, and of the fight, does to each sheet. None: nothing changes.
    end_round: Callable[[Sheet, Any, Dice], Outcome | None] = lambda sheet, book, dice: None
    end_fight: Callable[[Sheet, Any], Outcome | None] = lambda sheet, book: None


@cache
def tactics_of(game: str) -> Tactics:
    tactics: Tactics = import_string(f"play.fights.games.{game}.tactics.TACTICS")
    return tactics
