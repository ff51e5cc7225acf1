"""Making a call. The caller holds the campaign's lock."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from accounts.models import User
from campaign.models import Campaign
from campaign.viewer import Viewer
from pages.keys import new_key
from play.calls import closing
from play.calls.board import Board
from play.calls.lines import MADE, facts_of
from play.calls.loading import draft_board
from play.calls.models import Call, Kind, Part
from rules.refusal import Refusal, _
from sheets import ledger
from sheets.models import Visibility
from sheets.rolling import require_unpaused

MOST_OPEN = 20


def draft(campaign: Campaign, kind: str, parts: Sequence[Part], **fields: Any) -> Board:
    """A call as it would stand, with nothing saved. `fields` are those of `Call`."""
    call = Call(campaign=campaign, kind=kind, **fields)
    for part in parts:
        part.call = call
    board = draft_board(campaign, parts)
    if not board.due and kind != Kind.CROWD:
        stuck = next(side for side in board.sides if side.obstacle)
        why = Refusal("%(name)s — %(why)s", name=str(stuck.part), why=stuck.obstacle)
        if board.is_contest or kind == Kind.ASSISTED or call.on_weakest:
            raise why
        raise Refusal(_("Nobody chosen can make this test. %(why)s"), why=why)
    return board


def make(gm: User, campaign: Campaign, board: Board, key: str = "") -> Call:
    """Open a drafted call, in place of those that are finished."""
    require_unpaused(campaign)
    if closing.clear_finished(gm, campaign) >= MOST_OPEN:
        raise Refusal(_("%(limit)s calls for rolls are open. Close one first."), limit=MOST_OPEN)
    board.call.save()
    Part.objects.bulk_create(side.part for side in board.sides)
    key, public = key or new_key(), board.seen_by(Viewer(campaign))
    is_plain = public is not None and public.kind == board.kind
    visibility = Visibility.TABLE if is_plain else Visibility.GM
    ledger.announce(gm, campaign, MADE, facts_of(board), key, visibility=visibility)
    if public and not is_plain:
        ledger.announce(gm, campaign, MADE, facts_of(public), key, visibility=Visibility.PLAYERS)
    closing.refresh(campaign)
    return board.call


def can_replay(board: Board) -> bool:
    is_tied = board.is_ranked and board.outcome == {"winner": ""}
    return is_tied and board.rules.replays_ties and board.call.is_open and not board.held


def replay(gm: User, campaign: Campaign, board: Board, key: str = "") -> Call:
    """The same call again, among those who tied for first place."""
    if not can_replay(board):
        raise Refusal(_("This test is no longer tied."))
    tied = [side.part for side, place in board.places.items() if place == 1]
    parts = [copy(part) for part in tied]
    for part in parts:
        part.pk, part.rolled_unseen = None, False
    return make(gm, campaign, draft(campaign, board.kind, parts, secrecy=board.secrecy), key)
