from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver
from django.utils.translation import gettext_noop

from campaign.changes import touch
from campaign.models import Campaign
from play.fights import panels, steps
from play.fights.games import tactics_of
from rules.refusal import Refusal
from sheets.log.feed import Logged
from sheets.models import Entry, Status
from sheets.rolling import PRACTICE, SECRET
from sheets.seat import Seat
from sheets.signals import drawing_dock, drawing_sheet, offering_seconds, written


@receiver(drawing_sheet)
def npc_banner(seat: Seat, **kwargs: Any) -> str:
    return panels.npc_banner(seat)


@receiver(drawing_dock)
def fight_card(seat: Seat, tab: str, **kwargs: Any) -> str:
    return panels.fight_card(seat, tab)


@receiver(written)
def refuse_late_rolls(entries: Sequence[Entry], **_: Any) -> None:
    """Rolling again would cost a point and change nothing. The refusal rolls that back."""
    for entry in entries:
        campaign, first = entry.campaign, entry.about_id
        is_again = campaign and first and entry.kind in tactics_of(campaign.game).replacing_rolls
        if campaign and is_again and _is_used(campaign, first or 0):
            raise Refusal(
                gettext_noop("It is too late to improve this test: its result has been used.")
            )


@receiver(written)
def redraw_for_shown_npcs(entries: Sequence[Entry], **_: Any) -> None:
    """Players never see an NPC's entries, yet their pages show its name, state and target."""
    for entry in entries:
        npc = entry.character
        is_shown = npc is not None and npc.status == Status.NPC and npc.shown
        # An open test has its own line for the players, and the other two change nothing.
        if is_shown and entry.campaign and entry.kind not in ("test", SECRET, PRACTICE):
            touch(entry.campaign)


@receiver(offering_seconds)
def is_too_late(seat: Seat, roll_id: int, log: Sequence[Logged], **kwargs: Any) -> bool:
    campaign, has_ended = seat.campaign, any(row.kind == "fight_ended" for row in log)
    return bool(campaign and (campaign.fighting or has_ended) and _is_used(campaign, roll_id))


def _is_used(campaign: Campaign, roll_id: int) -> bool:
    return steps.is_used(campaign, roll_id, by=tactics_of(campaign.game).fixing_steps)
