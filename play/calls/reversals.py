"""How calls are undone. An answer needs nothing here: it counts only while its entry stands."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from campaign.models import Campaign
from pages.prepared import padded, prepared
from play.calls.closing import refresh
from play.calls.lines import CLOSED, MADE, TOLD
from play.calls.models import Attempt, Call, Kind
from sheets.models import Entry, State
from sheets.undo.effects import Effect


def attempts_behind(entries: Sequence[Entry]) -> list[Attempt]:
    """Those that these entries are, reveal or improve."""
    ids = {pk for entry in entries for pk in (entry.pk, entry.about_id) if pk}
    return _attempts_of(*padded(ids)) if ids else []


@prepared
def _attempts_of(*entry_ids: int) -> QuerySet[Attempt]:
    secrets = Entry.objects.filter(pk__in=entry_ids).values("about")
    family = Q(entry__in=entry_ids) | Q(entry__in=secrets)
    return Attempt.objects.filter(family).select_related("part__call")


def penalised_by(attempt: Attempt) -> QuerySet[Attempt]:
    """The active side's roll, if this is the passive side's and that one was made."""
    part = attempt.part
    if part.call.kind != Kind.PASSIVE:
        return Attempt.objects.none()
    active = Attempt.objects.filter(part__call=part.call_id, part__lt=part.pk)
    return active.exclude(entry__state=State.UNDONE)


def dependents(doomed: list[Entry]) -> set[str]:
    """An outcome that was told rests on its rolls, and a test on the penalty that it took."""
    keys = set[str]()
    for attempt in attempts_behind(doomed):
        call = attempt.part.call
        later = Entry.objects.filter(campaign=call.campaign_id, pk__gt=attempt.entry_id)
        told = later.filter(_telling(call.pk)).exclude(state=State.UNDONE)
        keys.update([call.closing_key], () if call.is_open else told.values_list("key", flat=True))
    for attempt in attempts_behind([entry for entry in doomed if not entry.facts.get("revealed")]):
        keys.update(penalised_by(attempt).values_list("entry__key", flat=True))
    return keys - {""}


def _telling(call_id: int) -> Q:
    return Q(kind=TOLD, facts__call=call_id)


def _set_open(entry: Entry, is_open: bool) -> None:
    Call.objects.filter(pk=entry.facts["call"]).update(is_open=is_open, closing_key="")
    refresh(Campaign.objects.get(pk=entry.campaign_id or 0))


def _answers_and_closing(entry: Entry) -> Q:
    answers = Attempt.objects.filter(part__call=entry.facts["call"]).values("entry")
    return Q(pk__in=answers) | Q(kind=CLOSED, facts__call=entry.facts["call"])


EFFECTS = {
    MADE: Effect(lambda entry: _set_open(entry, False), _answers_and_closing),
    CLOSED: Effect(
        lambda entry: _set_open(entry, True), lambda entry: _telling(entry.facts["call"])
    ),
}
