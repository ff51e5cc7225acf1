"""Writing a fight's steps, each with the entries that it leans on."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet, Subquery

from accounts.models import User
from campaign.models import Campaign
from pages.prepared import prepared
from play.fights.models import Kind, Step
from play.fights.state import Data, Fight, is_hidden
from rules.outcome import Outcome
from sheets import ledger
from sheets.models import Character, Entry, State, Visibility

# The steps that a new round carries on from, and those of them that decide who rolls what.
LASTING = (Kind.JOINED, Kind.LEFT, Kind.DECLARED, Kind.CONDITION)
PLACING = (Kind.JOINED, Kind.LEFT, Kind.DECLARED)


class Hand(NamedTuple):
    """Who acts, where, and the key of the action. The campaign is locked."""

    user: User
    campaign: Campaign
    key: str

    def announce(self, kind: str, facts: Data, visibility: str = Visibility.TABLE) -> Entry:
        return ledger.announce(
            self.user, self.campaign, kind, facts, self.key, visibility=visibility
        )

    def write(self, character: Character, outcome: Outcome) -> None:
        """For a fighter, whose sheet has been locked since it was read."""
        ledger.write(self.user, character, self.key, lambda _sheet: outcome)

    def tell_of(self, character: Character, kind: str, facts: Data) -> Entry:
        """A line about a fighter, for all who know of it."""
        visibility = Visibility.GM if is_hidden(character) else Visibility.TABLE
        return self.announce(kind, {"fighter": str(character), **facts}, visibility)


def record(fight: Fight, entry: Entry, kind: Kind, data: Data, needs: Iterable[int] = ()) -> None:
    """Every step also leans on the one that opened its round."""
    step = Step.objects.create(campaign=fight.campaign, entry=entry, kind=kind, data=data)
    step.needs.add(*needs, *(opening.entry_id for opening in fight.steps[:1]))


def steps_of(fight: Fight, those: Collection[int], kinds: Collection[str] = PLACING) -> list[int]:
    """The entries of this round's steps about those fighters."""
    return [s.entry_id for s in fight.steps if s.kind in kinds and s.data["id"] in those]


def is_used(campaign: Campaign, entry_id: int, by: Collection[str]) -> bool:
    """Whether this is a fight's roll that a step of those kinds leans on, or of a past round."""
    return bool(_closing(campaign.pk, entry_id, by=tuple(by)))


@prepared
def _closing(campaign_id: int, entry_id: int, *, by: tuple[str, ...]) -> QuerySet[Step, Any]:
    roll = Step.objects.filter(entry=entry_id, kind=Kind.ROLLED).values("pk")[:1]
    later = Step.objects.filter(campaign=campaign_id, pk__gt=Subquery(roll))
    closing = Q(kind__in=(Kind.ROUND, Kind.ENDED)) | Q(kind__in=by, needs=entry_id)
    return later.filter(closing).exclude(entry__state=State.UNDONE).values_list("pk")[:1]


def dependents(doomed: list[Entry]) -> set[str]:
    leaning = Step.objects.filter(needs__in=doomed).exclude(entry__state=State.UNDONE)
    return set(leaning.values_list("entry__key", flat=True))
