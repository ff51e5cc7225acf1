from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from campaign.changes import touch
from play.calls import panels
from play.calls.games import rules_of
from play.calls.models import Kind
from play.calls.reversals import attempts_behind, penalised_by
from rules.refusal import Refusal, _
from sheets.models import Entry
from sheets.seat import Seat
from sheets.signals import drawing_sheet, written


@receiver(drawing_sheet)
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
        elif entry.kind in rules_of(entry.campaign.game).second_rolls:
            _refuse_if_late(entry)


def _refuse_if_late(second_roll: Entry) -> None:
    """It would cost points and change nothing. The refusal rolls its transaction back."""
    for attempt in attempts_behind([second_roll]):
        call = attempt.part.call
        if (call.kind != Kind.REQUEST and not call.is_open) or penalised_by(attempt).exists():
            raise Refusal(_("It is too late to improve this test: its result has been used."))
