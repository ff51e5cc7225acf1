"""The only way a view gets a call."""

from django.shortcuts import get_object_or_404

from campaign.models import Campaign
from play.calls.board import Board
from play.calls.loading import board_of
from sheets import ledger


def call_write(campaign: Campaign, call_id: int) -> Board:
    """The caller holds the campaign's lock and has checked the right. Locks the characters."""
    call = get_object_or_404(campaign.calls, pk=call_id)
    ledger.lock(call.parts.values_list("character", flat=True))
    return board_of(campaign, call)
