"""A call's odds in words. A figure is given only if the viewer knows all that it follows from."""

from collections.abc import Sequence
from fractions import Fraction

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from play.calls.board import Board, Side
from play.calls.games import Contender
from play.calls.models import Kind
from sheets.models import Secrecy


def odds_of(board: Board) -> tuple[tuple[str, ...], str]:
    """The figures, and what they assume."""
    if not board.due or board.kind == Kind.REQUEST or board.is_joint:
        return (), ""
    if board.kind == Kind.LONG:
        return _tries(board)
    sides = [side for side in board.sides if not side.obstacle]
    known = [contender for side in sides if (contender := _known(side)) is not None]
    if len(known) < len(sides):
        return (), ""
    wins = _wins(board, known)
    figures = [
        _("%(name)s wins: %(chance)s%%") % {"name": side.part, "chance": _percent(chance)}
        for side, chance in zip(sides, wins, strict=True)
    ]
    if board.is_ranked:
        figures.append(_("No winner: %(chance)s%%") % {"chance": _percent(Fraction(1 - sum(wins)))})
    return tuple(figures), _("Exact, if no second roll is added.")


def _wins(board: Board, known: Sequence[Contender]) -> Sequence[Fraction]:
    if board.kind == Kind.COMPETITION:
        return board.rules.competition_odds(board.book, known)
    first, second = known
    if board.kind == Kind.OPPOSED:
        return board.rules.opposed_odds(board.book, first, second)[:2]
    assert isinstance(first, int), "Once the active side has rolled, nobody is due."
    success = board.rules.passive_odds(board.book, first, second)
    return success, 1 - success


def chance_of(board: Board, side: Side) -> str:
    """Of the side's next roll."""
    if side.score is None or (board.is_joint and side not in board.due):
        return ""
    chance = {"chance": board.rules.chance(board.book, side.score - board.penalty_on(side))}
    if side.secrecy == Secrecy.BLIND and not board.is_whole:
        return _("%(chance)s%% before anything hidden") % chance
    if board.kind == Kind.PASSIVE and side is board.sides[0] and not board.sides[1].tries:
        return _("%(chance)s%% before the penalty") % chance
    return _("%(chance)s%%") % chance


def _known(side: Side) -> Contender | None:
    if side.went and side.went.total is not None and not side.went.dice:
        return None  # The odds would give away dice that the viewer was not shown.
    return side.went if side.tries else side.score


def _tries(board: Board) -> tuple[tuple[str, ...], str]:
    target = board.call.target
    if board.rules.is_reached(board.total, target) or (board.held and not board.is_whole):
        return (), ""
    scores = tuple(side.score for side in board.due if side.score is not None)
    tries = board.rules.expected_tries(board.book, scores, target - board.total)
    if tries is None:
        return (_("No try can succeed."),), ""
    figure = (
        _("Tries still to expect: %(tries)s") if board.tries else _("Tries to expect: %(tries)s")
    )
    assumes = (
        _("An average, if they roll in turn in this order and add no second roll.")
        if len(scores) > 1
        else _("An average, if no second roll is added.")
    )
    return (figure % {"tries": number_format(f"{tries:.1f}")},), assumes


def _percent(chance: Fraction) -> str:
    """Two d100 give whole hundredths of a percent, so only a competition of more is rounded."""
    return number_format(f"{float(chance * 100):.2f}".rstrip("0").removesuffix("."))
