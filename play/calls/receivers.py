from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from accounts.models import User
from campaign.changes import touch
from campaign.models import Campaign
from pages.keys import new_key
from play.calls import closing, panels
from play.calls.games import rules_of
from play.calls.lines import CLOSED, TOLD
from play.calls.loading import board_of
from play.calls.models import Attempt, Kind
from play.calls.reversals import attempts_behind, penalised_by
from rules.refusal import Refusal, _
from sheets.log.feed import Logged
from sheets.models import Entry
from sheets.seat import Seat
from sheets.signals import drawing_dock, offering_seconds, revealing, written
from sheets.undo.apply import undo
from sheets.undo.plan import plan_undo


@receiver(drawing_dock)
def show_calls(seat: Seat, **kwargs: Any) -> str:
    return panels.sheet(seat)


@receiver(written)
def follow_answers(entries: Sequence[Entry], **kwargs: Any) -> None:
    for entry in entries:
        if entry.about_id is None or entry.campaign is None:
            continue
        if entry.kind == "undo":
            if entry.campaign.calling:  # The undo of a secret answer is in no player's log.
                touch(entry.campaign)
        elif entry.facts.get("revealed"):
            for attempt in attempts_behind([entry]):
                assert entry.actor is not None
                closing.tell_late(entry.actor, entry.campaign, attempt.part.call, entry.scenario_id)
        elif entry.kind in rules_of(entry.campaign.game).second_rolls:
            _refuse_if_late(entry)


@receiver(revealing)
def drop_surplus_try(
    gm: User, campaign: Campaign, secret: Entry, scenario_id: int | None, **kwargs: Any
) -> None:
    """A held long action cannot say when to stop, so what came after its end earns nothing."""
    for attempt in attempts_behind([secret]):
        call = attempt.part.call
        if call.kind == Kind.LONG and secret.pk in board_of(campaign, call).surplus:
            attempt.delete()  # First, or the undo would take the call's closing along.
            undo(gm, plan_undo(secret), new_key())
            touch(campaign)
            closing.tell_late(gm, campaign, call, scenario_id)


@receiver(offering_seconds)
def is_too_late(seat: Seat, roll_id: int, log: Sequence[Logged], **kwargs: Any) -> bool:
    """Only from what the viewer sees, or the offer's going would give a hidden opponent away."""
    closings = (row.facts for row in log if row.kind in (CLOSED, TOLD))
    closed = [facts["call"] for facts in closings if facts["kind"] != Kind.REQUEST]
    if closed and Attempt.objects.filter(entry=roll_id, part__call__in=closed).exists():
        return True
    return seat.viewer is not None and panels.has_set_a_penalty(seat.viewer, roll_id)


def _refuse_if_late(second_roll: Entry) -> None:
    """It would cost points and change nothing. The refusal rolls its transaction back."""
    for attempt in attempts_behind([second_roll]):
        call = attempt.part.call
        if (call.kind != Kind.REQUEST and not call.is_open) or penalised_by(attempt).exists():
            raise Refusal(_("It is too late to improve this test: its result has been used."))
