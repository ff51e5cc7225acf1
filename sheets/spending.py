"""When a character may spend experience, and what has been done with it so far."""

from collections.abc import Callable

from django.db.models import QuerySet
from django.http import HttpRequest

from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets.models import Entry, Roll, State, Status
from sheets.seat import Seat


def obstacle(seat: Seat) -> Refusal | None:
    """Outside a campaign, spending is always open."""
    if seat.campaign is None:
        return None
    if seat.character.status != Status.ACTIVE:
        return Refusal(_("A character spends experience once it is in the party."))
    if seat.campaign.spending_id is None:
        return Refusal(_("Spending is closed. It opens when the GM ends a scenario."))
    return None


def scenario_id(seat: Seat) -> int | None:
    """The scenario whose points are being spent."""
    return seat.campaign.spending_id if seat.campaign else None


def entries_so_far(seat: Seat, kinds: list[str]) -> QuerySet[Entry]:
    """Those of this round of spending, oldest first. Alone, a round starts with each award."""
    mine = seat.character.entries.exclude(state=State.UNDONE)
    if seat.campaign:
        this_round = mine.filter(scenario=scenario_id(seat), campaign=seat.campaign)
    else:
        last_award = mine.filter(kind="award").order_by("-pk").values_list("pk", flat=True).first()
        this_round = mine.filter(pk__gte=last_award or 0, campaign=None)
    return this_round.filter(kind__in=kinds).order_by("pk")


def subjects_used(seat: Seat) -> set[str]:
    """What the character tested in the scenario whose points are being spent."""
    if (scenario := scenario_id(seat)) is None:
        return set()
    rolls = Roll.objects.filter(character=seat.character, scenario=scenario).exclude(grade="")
    return set(
        rolls.exclude(entry__state=State.UNDONE).values_list("subject", flat=True).distinct()
    )


def spend(request: HttpRequest, seat: Seat, act: Callable[[Sheet], Outcome]) -> None:
    def while_open(sheet: Sheet) -> Outcome:
        if refusal := obstacle(seat):
            raise refusal
        return act(sheet)

    seat.write(request, while_open, scenario_id=scenario_id(seat))
