"""Closing calls. The caller holds the campaign's lock."""

from accounts.models import User
from campaign.changes import touch
from campaign.models import Campaign, Scenario
from campaign.viewer import Viewer
from pages.keys import new_key
from play.calls.board import Board
from play.calls.lines import CLOSED, TOLD, facts_of
from play.calls.loading import board_of, open_boards
from play.calls.models import Call, Kind, Part
from sheets import ledger
from sheets.models import Visibility


def close(gm: User, campaign: Campaign, board: Board, key: str = "") -> None:
    """As an action of its own, which undoing one of the rolls then takes back too."""
    key = key or new_key()
    _record(gm, campaign, board, key)
    closing_key = "" if board.kind == Kind.REQUEST else key
    Call.objects.filter(pk=board.call.pk).update(is_open=False, closing_key=closing_key)
    refresh(campaign)


def close_all(gm: User, campaign: Campaign, scenario: Scenario, key: str) -> None:
    """As part of the action that ends a scenario."""
    if boards := _locked_boards(campaign):
        for board in boards:
            _record(gm, campaign, board, key, scenario.pk)
        campaign.calls.filter(is_open=True).update(is_open=False)
        refresh(campaign)


def clear_finished(gm: User, campaign: Campaign) -> int:
    """Close what waits for neither a roll nor a reveal. Returns how many calls stay open."""
    staying = 0
    for board in _locked_boards(campaign):
        if board.due or (board.held and board.kind != Kind.REQUEST):
            staying += 1
        elif board.kind == Kind.REQUEST:  # Its rolls are in the log, and there is no more to tell.
            Call.objects.filter(pk=board.call.pk).update(is_open=False)
        else:
            close(gm, campaign, board)
    return staying


def tell_late(gm: User, campaign: Campaign, call: Call, scenario_id: int | None) -> None:
    """After a reveal: a closed call's outcome goes to the table once nothing of it is held."""
    if not call.is_open and _can_be_told(campaign, board := board_of(campaign, call)):
        facts = facts_of(board) | {"outcome": board.outcome}
        ledger.announce(gm, campaign, TOLD, facts, scenario_id=scenario_id)


def refresh(campaign: Campaign) -> None:
    """After a call opens or closes."""
    campaign.calling = campaign.calls.filter(is_open=True).exists()
    campaign.save(update_fields=["calling"])
    touch(campaign)


def _locked_boards(campaign: Campaign) -> list[Board]:
    """A second roll locks only its character, and must not slip in while an outcome is told."""
    parts = Part.objects.filter(call__campaign=campaign.pk, call__is_open=True)
    ledger.lock(parts.values_list("character", flat=True))
    return open_boards(campaign)


def _record(
    gm: User, campaign: Campaign, board: Board, key: str, scenario_id: int | None = None
) -> None:
    facts = facts_of(board) | {"outcome": board.outcome}
    visibility = Visibility.TABLE if _can_be_told(campaign, board) else Visibility.GM
    ledger.announce(
        gm, campaign, CLOSED, facts, key, visibility=visibility, scenario_id=scenario_id
    )


def _can_be_told(campaign: Campaign, board: Board) -> bool:
    public = board.seen_by(Viewer(campaign))
    return public is not None and public.kind != Kind.REQUEST and not board.held
