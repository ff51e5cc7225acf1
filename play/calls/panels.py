"""Where calls show. While none is open, these cost no query."""

from collections.abc import Iterable
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html

from campaign.viewer import Viewer
from pages import fragments
from play.calls.board import Board
from play.calls.cards import card
from play.calls.loading import open_boards
from play.calls.models import Kind
from play.panels import Panels
from sheets.moment import until_next_change
from sheets.seat import Seat

LINGERS = timedelta(minutes=10)  # How long a request stays in view once everyone has answered.


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    campaign = viewer.campaign
    may_ask = viewer.can_run and not campaign.paused
    actions = fragments.rows("play/calls/ask.html", [campaign.get_absolute_url()] * may_ask)
    boards = _seen(until_next_change(open_boards, campaign), viewer) if campaign.calling else []
    return Panels(actions, _drawn([board for board in boards if not _is_old(board)], viewer))


def sheet(seat: Seat) -> str:
    viewer, character = seat.viewer, seat.character
    if not (viewer and viewer.campaign.calling and seat.can_play) or viewer.campaign.paused:
        return ""
    boards = _seen(until_next_change(open_boards, viewer.campaign), viewer)
    return _drawn([board for board in boards if _concerns(board, seat)], viewer, character.pk)


def has_set_a_penalty(viewer: Viewer, roll_id: int) -> bool:
    """As far as the viewer knows, the active side has rolled against this passive roll."""
    boards = until_next_change(open_boards, viewer.campaign) if viewer.campaign.calling else []
    pairs = (board.sides for board in _seen(boards, viewer) if board.kind == Kind.PASSIVE)
    return any(
        active.tries and one.entry_id == roll_id
        for active, passive in pairs
        for one in passive.tries
    )


def _seen(boards: Iterable[Board], viewer: Viewer) -> list[Board]:
    """Those that wait for a roll come first."""
    seen = (board.seen_by(viewer) for board in boards)
    return sorted((board for board in seen if board), key=lambda board: not board.due)


def _is_old(board: Board) -> bool:
    if board.kind != Kind.REQUEST or board.due or (board.is_whole and board.held):
        return False
    return all(timezone.now() - one.at > LINGERS for one in board.tries)


def _concerns(board: Board, seat: Seat) -> bool:
    """Once a request is answered, the result takes its place."""
    own = [side for side in board.sides if side.part.character_id == seat.character.pk]
    return any(board.kind != Kind.REQUEST or not side.tries for side in own)


def _drawn(boards: list[Board], viewer: Viewer, sheet_of: int | None = None) -> str:
    if not boards:
        return ""
    cards = fragments.rows("play/calls/card.html", [card(b, viewer, sheet_of) for b in boards])
    return format_html('<div id="calls" class="calls" data-follows-rolls>{}</div>', cards)
