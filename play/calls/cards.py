"""A board as plain values for a template. They are hashable, so a drawn card is remembered."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.viewer import Viewer
from pages.wording import say, signed
from play.calls import lines, making
from play.calls.board import Board, Side, is_hidden, is_opponent
from play.calls.models import Kind
from play.calls.odds import chance_of, odds_of
from rules.outcome import Grade
from sheets.games import game_of
from sheets.log.line import GRADES
from sheets.models import Secrecy


class Row(NamedTuple):
    id: str
    name: str
    link: str  # To the sheet, where its second rolls are.
    test: str
    notes: tuple[str, ...]
    chance: str
    dice: str
    grade: str
    grade_name: str
    status: str
    action: str  # The address that rolls it, if the viewer may.
    is_mine: bool
    can_type: bool


class Card(NamedTuple):
    id: str
    url: str
    kind: str
    label: str
    title: str
    notes: tuple[str, ...]
    secrecy: str
    rows: tuple[Row, ...]
    bar: tuple[str, str] | None  # Its value and its end.
    progress: str
    odds: tuple[str, ...]
    hints: tuple[str, ...]
    verdict: str
    can_run: bool
    can_roll_rest: bool
    can_reveal: bool
    can_replay: bool
    on_sheet: bool
    is_urgent: bool  # The table waits for the viewer.


def card(board: Board, viewer: Viewer, sheet_of: int | None = None) -> Card:
    """For the campaign's page or, given a character's id, for that sheet."""
    call, first, outcome = board.call, board.sides[0], board.outcome
    url = f"{viewer.campaign.get_absolute_url()}calls/{call.pk}/"
    is_long, due = board.kind == Kind.LONG, board.due
    can_run = viewer.can_run and sheet_of is None and call.pk is not None
    rows = tuple(
        _row(board, side, viewer, url if call.pk and side in due else "", sheet_of)
        for side in board.sides
        if board.kind not in (Kind.REQUEST, Kind.LONG) or sheet_of in (None, side.part.character_id)
    )
    title, notes = _test(board, first), _terms(board, first)
    if board.is_contest:
        sides = {"first": first.part, "second": board.sides[1].part}
        title, notes = _("%(first)s against %(second)s") % sides, []
    elif call.title:
        title, notes = call.title, [title, *notes]
    odds, assumes = odds_of(board)
    return Card(
        id=str(call.pk or "draft"),
        url=url,
        kind=str(board.kind),
        label=str(Kind(board.kind).label),
        title=title,
        notes=tuple(notes),
        secrecy=str(Secrecy(board.secrecy).label) if board.secrecy else "",
        rows=rows,
        bar=(str(board.total), str(call.target + 1)) if is_long else None,
        progress=_progress(board) if is_long else "",
        odds=odds,
        hints=tuple(filter(None, [assumes, *_hints(board)])),
        verdict=lines.verdict(outcome) if outcome and outcome.get("done", True) else "",
        can_run=can_run,
        can_roll_rest=can_run and not viewer.campaign.paused and _are_several_left(board),
        can_reveal=can_run and any(_is_revealable(side, viewer) for side in board.sides),
        can_replay=can_run and not viewer.campaign.paused and making.can_replay(board),
        on_sheet=sheet_of is not None,
        is_urgent=not is_long and any(row.is_mine and row.action for row in rows),
    )


def _row(board: Board, side: Side, viewer: Viewer, url: str, sheet_of: int | None) -> Row:
    part, went, campaign = side.part, side.went, viewer.campaign
    character = part.character
    owns = viewer.user_id is not None and side.owner_id == viewer.user_id
    is_mine = part.character_id == sheet_of if sheet_of else owns and not viewer.is_gm
    is_live = url and not (campaign.paused or campaign.archived)
    may_roll = is_live and (is_mine or (viewer.is_gm and not sheet_of))
    action = f"{url}characters/{character.pk}/roll/" if character else f"{url}opponent/roll/"
    is_here = character is not None and character.campaign_id == campaign.pk
    is_linked = is_here and not sheet_of and (viewer.is_gm or owns) and board.call.pk
    return Row(
        id=f"{board.call.pk or 'draft'}-{part.character_id or 0}",
        name=str(part),
        link=character.get_absolute_url() if character and is_linked else "",
        test=_test(board, side),
        notes=tuple(_notes(board, side)),
        chance=chance_of(board, side) if board.due else "",
        dice=went.dice if went else "",
        grade=went.grade if went else "",
        grade_name=str(GRADES[Grade(went.grade)]) if went else "",
        status=_status(board, side),
        action=action if may_roll else "",
        is_mine=is_mine,
        can_type=viewer.is_gm or (campaign.typed_dice and side.secrecy != Secrecy.BLIND),
    )


def _test(board: Board, side: Side) -> str:
    name = game_of(board.call.campaign.game).subject_name
    return name(board.book, side.part.subject, side.part.subject_name)


def _terms(board: Board, side: Side) -> list[str]:
    part, game = side.part, board.call.campaign.game
    return lines.terms(game, board.book, part.difficulty, part.haste, part.modifier)


def _notes(board: Board, side: Side) -> list[str]:
    notes = []
    if board.is_contest:
        notes.append(_test(board, side))
        if board.is_whole or not is_opponent(side.part):
            notes += _terms(board, side)
    if board.kind == Kind.PASSIVE and side is board.sides[1]:
        notes.append(_("passive"))
    if (penalty := board.penalty_on(side)) > 0:
        notes.append(_("penalty %(value)s") % {"value": signed(-penalty)})
    if board.kind == Kind.ASSISTED and side is not board.sides[0] and not side.obstacle:
        added = _("helps: %(value)s") % {"value": signed(board.help_from(side))}
        notes.append(added if board.due else _("helps"))
    if board.kind == Kind.COMPETITION and side in board.places:
        notes.append(lines.place_words(board.places[side]))
    if is_hidden(side.part):
        notes.append(_("hidden from the players"))
    if board.kind == Kind.LONG and side.tries:
        notes.append(_tries(len(side.tries)))
    if side.obstacle:
        notes.append(say(side.obstacle) if not is_opponent(side.part) or board.is_whole else "")
    return [note for note in notes if note]


def _status(board: Board, side: Side) -> str:
    if side.went:
        went = side.went
        quality = board.rules.quality_words(went.quality)
        if board.is_ranked and went.dice and went.total and went.total != went.roll:
            quality = _("counts as %(total)s") % {"total": went.total}
        if not side.tries[-1].held_for:
            return quality
        return _("%(quality)s, held") % {"quality": quality} if quality else _("held")
    if side.tries:
        return _("Rolled blind") if side.secrecy == Secrecy.BLIND else _("Rolled in secret")
    return _("Cannot roll") if side.obstacle else ""


def _tries(count: int) -> str:
    return ngettext("%(count)s try", "%(count)s tries", count) % {"count": count}


def _progress(board: Board) -> str:
    figures = {"total": board.total, "target": board.call.target}
    so_far = _("%(total)s so far, with %(target)s to exceed") % figures
    return f"{so_far} · {_tries(len(board.counted))}"


def _hints(board: Board) -> list[str]:
    hints = []
    if board.kind == Kind.PASSIVE and board.due:
        names = {"active": board.sides[0].part, "passive": board.sides[1].part}
        if not board.sides[1].tries:
            hints.append(_("%(passive)s rolls first, and that sets the penalty.") % names)
        if board.sides[0].secrecy == Secrecy.BLIND:
            hints.append(_("The penalty is hidden, so %(active)s rolls blind.") % names)
        elif board.penalty_on(board.sides[0]) and board.sides[1].part.character:
            hints.append(_("A second roll by %(passive)s counts until %(active)s rolls.") % names)
    if board.kind == Kind.TEAM and board.due:
        hints.append(
            _("One roll on the weakest score decides for everyone.")
            if board.call.on_weakest
            else _("One roll on the best score decides for everyone.")
        )
    if board.kind == Kind.CROWD:
        hints.append(_("Nobody rolls: the score is the percentage who succeed."))
    if board.surplus:
        hints.append(_("Tries made after the target was passed are dropped at the reveal."))
    if board.is_ranked and board.outcome and not board.held:
        hints.append(board.rules.why_placed([side.went for side in board.sides if side.went]))
        hints.append(_("Second rolls count until this is closed."))
    if board.held and board.kind != Kind.REQUEST:
        hints.append(
            _("This counts held rolls, which the players’ screens do not.")
            if board.is_whole
            else _("Held rolls count once the GM reveals them.")
        )
    return hints


def _is_revealable(side: Side, viewer: Viewer) -> bool:
    character = side.part.character
    is_here = character is None or character.campaign_id == viewer.campaign.pk
    return is_here and any(one.held_for for one in side.tries)


def _are_several_left(board: Board) -> bool:
    """For one alone, its own button does."""
    left = [side for side in board.sides if not side.tries] if board.is_contest else board.due
    return bool(board.due) and len(left) > 1
