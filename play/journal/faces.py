"""A campaign's dice, counted by tenth of the die. Each process counts a roll only once."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Case, Count, Exists, F, OuterRef, QuerySet, Sum, When

from accounts.models import User
from campaign.models import Campaign
from campaign.viewer import Viewer
from play.journal.games import chronicle_of
from sheets.access import can_see
from sheets.models import Character, Entry, Roll, State, Visibility
from sheets.rolling import SECRET

GROUPS = 10


class Heap(NamedTuple):
    roller: str  # Empty for nobody.
    typed: bool
    tenth: int
    rolls: int
    total: int  # Of the faces.


class Lot(NamedTuple):
    """Rolls that the same people may see, and that go in the same heap."""

    visibility: str
    character_id: int | None  # Only for private rolls, which follow its owner of today.
    roller_id: int | None
    typed: bool
    tenth: int


class Counted(NamedTuple):
    last: tuple[int, datetime] | None  # The entry that it goes up to.
    rolls: Counter[Lot]
    totals: Counter[Lot]

    @property
    def rollers(self) -> set[int]:
        return {lot.roller_id for lot in self.rolls if lot.roller_id}


def faces_seen_by(viewer: Viewer) -> Iterator[Heap]:
    campaign = viewer.campaign
    ever = _ever(campaign)
    if ever.last is None:
        return
    # A list of their own, or SQLite would walk through the whole log.
    undone = Entry.objects.filter(pk__in=campaign.entries.filter(state=State.UNDONE).values("pk"))
    gone_rolls, gone_totals = _count(campaign, undone, 0, ever.last[0])
    private = {lot.character_id for lot in ever.rolls if lot.character_id}
    owners = dict(Character.objects.filter(pk__in=private).values_list("pk", "owner"))
    names = _names(ever)
    for lot, rolls in (ever.rolls - gone_rolls).items():
        if can_see(lot.visibility, owners.get(lot.character_id or 0), viewer.user_id, viewer.is_gm):
            total = ever.totals[lot] - gone_totals[lot]
            yield Heap(names.get(lot.roller_id or 0, ""), lot.typed, lot.tenth, rolls, total)


def _ever(campaign: Campaign) -> Counted:
    """Undone rolls included.

    Entries with rolls are written under the campaign's lock, so they commit in the order of ids.
    """
    shelf, entries = _shelf(campaign.pk), campaign.entries.all()
    known = shelf[0]
    is_sound = known.last and entries.filter(pk=known.last[0], created_at=known.last[1]).exists()
    # A deleted account's entries pass to another.
    if not is_sound or len(_names(known)) < len(known.rollers):
        known = Counted(None, Counter(), Counter())
    rolled = entries.filter(Exists(Roll.objects.filter(entry=OuterRef("pk"))))
    last = rolled.order_by("-pk").values_list("pk", "created_at").first()
    if last and last != known.last:
        rolls, totals = _count(campaign, entries, known.last[0] if known.last else 0, last[0])
        shelf[0] = known = Counted(last, known.rolls + rolls, known.totals + totals)
    return known


def _names(counted: Counted) -> dict[int, str]:
    return dict(User.objects.filter(pk__in=counted.rollers).values_list("pk", "username"))


@lru_cache(maxsize=32)
def _shelf(campaign_id: int) -> list[Counted]:
    """Holds one count, which threads replace and never alter."""
    return [Counted(None, Counter(), Counter())]


def _count(
    campaign: Campaign, entries: QuerySet[Entry], after: int, up_to: int
) -> tuple[Counter[Lot], Counter[Lot]]:
    chronicle = chronicle_of(campaign.game)
    thrown = entries.filter(pk__gt=after, pk__lte=up_to, rolls__purpose__in=chronicle.die_purposes)
    rows = thrown.values_list(
        "visibility",
        Case(When(visibility=Visibility.PRIVATE, then="character")),
        # A reveal is the GM's entry, about the roller's.
        Case(When(about__kind=SECRET, then="about__actor"), default="actor"),
        "rolls__typed",
        (F("rolls__value") - 1) / (chronicle.sides // GROUPS),
    ).annotate(Count("pk"), Sum("rolls__value"))
    found = {Lot(*lot): (rolls, total) for *lot, rolls, total in rows}
    return (
        Counter({lot: rolls for lot, (rolls, _total) in found.items()}),
        Counter({lot: total for lot, (_rolls, total) in found.items()}),
    )
