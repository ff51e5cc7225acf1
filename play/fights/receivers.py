from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from campaign.changes import touch
from play.fights import panels
from sheets.models import Entry, Status
from sheets.rolling import PRACTICE, SECRET
from sheets.seat import Seat
from sheets.signals import drawing_sheet, written


@receiver(drawing_sheet)
def fight_card(seat: Seat, tab: str, **_: Any) -> str:
    return panels.on_sheet(seat, tab)


@receiver(written)
def redraw_for_shown_npcs(entries: Sequence[Entry], **_: Any) -> None:
    """Players never see an NPC's entries, yet their pages show its name, state and target."""
    for entry in entries:
        npc = entry.character
        is_shown = npc is not None and npc.status == Status.NPC and npc.shown
        # An open test has its own line for the players, and the other two change nothing.
        if is_shown and entry.campaign and entry.kind not in ("test", SECRET, PRACTICE):
            touch(entry.campaign)
