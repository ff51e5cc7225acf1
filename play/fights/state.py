"""The round being fought, read from its steps."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet, Subquery

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.prepared import prepared
from play.fights.models import Kind, Step
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.sheet import Sheet
from sheets import ledger, store, trials
from sheets.models import Character, State, Status

Data = dict[str, Any]


class Fighter(NamedTuple):
    character: Character
    sheet: Sheet
    side: str
    plan: Data  # The game's own: a declaration, an initiative, actions left…
    conditions: dict[str, int | None]  # Each with its last round, if it has one.

    @property
    def name(self) -> str:
        return str(self.character)

    @property
    def is_npc(self) -> bool:
        return self.character.status == Status.NPC

    @property
    def is_hidden(self) -> bool:
        return is_hidden(self.character)


class Roll(NamedTuple):
    entry_id: int
    fighter: int
    kept: Data  # What the game recorded with it, such as the damage dice.
    tried: trials.Tried


class Taken(NamedTuple):
    """A step of this round."""

    entry_id: int
    kind: str
    data: Data


@dataclass
class Fight:
    campaign: Campaign
    round: int = 0
    fighters: dict[int, Fighter] = field(default_factory=dict)  # By character, as they joined.
    rolls: dict[str, Roll] = field(default_factory=dict)  # By the key of their `Due`.
    settled: dict[str, Data] = field(default_factory=dict)  # By the key of their `Exchange`.
    steps: list[Taken] = field(default_factory=list)

    @property
    def book(self) -> Rulebook:
        return rulebook_of(self.campaign)

    def public(self) -> Fight:
        """Players' pages are drawn from this, so that they cannot depend on a hidden NPC."""
        return self._public

    @cached_property
    def _public(self) -> Fight:
        seen = {pk: fighter for pk, fighter in self.fighters.items() if not fighter.is_hidden}
        return replace(self, fighters=seen)

    def fighter(self, character_id: int) -> Fighter:
        if character_id not in self.fighters:
            raise Refusal(_("That character is not in the fight."))
        return self.fighters[character_id]


def is_hidden(character: Character) -> bool:
    return character.status == Status.NPC and not character.shown


def load(campaign: Campaign, *, lock: bool = False) -> Fight:
    """Four queries, however long the fight.

    With `lock`, the caller holds the campaign's lock, and the fighters are locked in turn.
    """
    steps = [Taken(*row) for row in _this_round(campaign.pk)]
    places = _places(steps)
    if lock:
        ledger.lock(places)
    present = {one.pk: one for one in _present(campaign.pk, *places)} if places else {}
    for character in present.values():
        character.campaign = campaign
    ids = [pk for pk in places if pk in present]
    sheets = store.current_sheets(ids)
    fighters = {pk: Fighter(present[pk], sheets[pk], **places[pk]) for pk in ids}
    fight = Fight(campaign, steps[0].data["number"] if steps else 0, fighters, steps=steps)
    rolled = [step for step in steps if step.kind == Kind.ROLLED]
    tried = trials.tried([step.entry_id for step in rolled])
    for entry_id, _kind, data in rolled:
        if entry_id in tried:  # It may have been undone between the two queries.
            fight.rolls[data["key"]] = Roll(entry_id, data["id"], data["kept"], tried[entry_id])
    fight.settled = {step.data["key"]: step.data for step in steps if step.kind == Kind.SETTLED}
    return fight


@prepared
def _this_round(campaign_id: int) -> QuerySet[Step, Any]:
    standing = Step.objects.filter(campaign=campaign_id).exclude(entry__state=State.UNDONE)
    opening = standing.filter(kind=Kind.ROUND).order_by("-pk").values("pk")[:1]
    rows = standing.filter(pk__gte=Subquery(opening)).order_by("pk")
    return rows.values_list("entry", "kind", "data")


@prepared
def _present(campaign_id: int, *ids: int) -> QuerySet[Character]:
    return Character.objects.filter(campaign=campaign_id, retired=False, pk__in=ids)


def _places(steps: Iterable[Taken]) -> dict[int, Data]:
    """Each fighter's side, plan and conditions."""
    places: dict[int, Data] = {}
    for _entry_id, kind, data in steps:
        match kind:
            case Kind.ROUND:
                places = {pk: dict(place) for pk, place in data["fighters"]}
            case Kind.JOINED:
                places[data["id"]] = dict(data["place"])
            case Kind.LEFT:
                del places[data["id"]]
            case Kind.DECLARED:
                places[data["id"]]["plan"] = data["plan"]
            case Kind.CONDITION:
                held = places[data["id"]]["conditions"] | {data["name"]: data["until"]}
                if not data["on"]:
                    del held[data["name"]]
                places[data["id"]]["conditions"] = held
    return places
