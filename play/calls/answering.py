"""Rolling for a call. The caller holds the locks of the campaign and of the call's characters."""

from accounts.models import User
from campaign.changes import touch
from campaign.models import Campaign, Role
from pages.keys import new_key
from play.calls.board import Board, Side, is_hidden
from play.calls.games import rules_of
from play.calls.loading import board_of
from play.calls.models import Attempt, Kind, Part
from rules.dice import Dice, ServerDice
from rules.refusal import Refusal, _
from sheets import ledger, reveals, rolling
from sheets.access import held_entries
from sheets.games import game_of
from sheets.models import Secrecy
from sheets.seat import Seat

MOST_TRIES = 1000


def answer(seat: Seat, board: Board, side: Side, dice: Dice, key: str = "") -> ledger.Receipt:
    campaign, part = seat.campaign, side.part
    assert campaign is not None
    _require_due(campaign, board, side)
    asked = board.asked_of(side)
    receipt = rolling.test(seat, key or new_key(), asked, dice, side.secrecy)
    if is_hidden(part):  # Showing the NPC later must not show this roll.
        Part.objects.filter(pk=part.pk).update(rolled_unseen=True)
    Attempt.objects.create(part=part, entry=receipt.entry)
    touch(campaign)  # A secret roll is in no player's log, and yet their card changes.
    return receipt


def answer_for(
    gm: User, campaign: Campaign, board: Board, side: Side, dice: Dice, key: str = ""
) -> None:
    """The GM rolls for any side."""
    part = side.part
    if part.character:
        part.character.campaign = campaign
        answer(Seat(gm, part.character, Role.GM), board, side, dice, key)
        return
    _require_due(campaign, board, side)
    asked, rules = board.asked_of(side), rules_of(campaign.game)
    facts = rules.bare_test(board.book, part.percentage, asked, dice) | {"name": part.subject_name}
    told = {"npc": part.name, "kind": "test", "facts": game_of(campaign.game).outcome_only(facts)}
    secrecy = Secrecy.BLIND if side.secrecy else ""
    entry = rolling.roll_for_table(gm, campaign, key or new_key(), "npc_roll", told, secrecy)
    Attempt.objects.create(part=part, entry=entry, facts=facts)
    touch(campaign)


def answer_for_the_rest(gm: User, campaign: Campaign, board: Board, key: str = "") -> None:
    """One roll for each side that is due, or becomes so. Each is its own action."""
    key, rolled = key or new_key(), set[int]()
    _require_open(campaign, board)
    if not board.due:
        raise Refusal(_("Nobody is left to roll."))
    while side := next((side for side in board.due if side.part.pk not in rolled), None):
        answer_for(gm, campaign, board, side, ServerDice(), key)
        key = new_key()
        rolled.add(side.part.pk)
        board = board_of(campaign, board.call)


def reveal_all(gm: User, campaign: Campaign, board: Board) -> None:
    held = held_entries(campaign).filter(pk__in=[one.entry_id for one in board.held])
    for secret in held.select_related("character").order_by("pk"):
        reveals.reveal(gm, campaign, secret)


def _require_open(campaign: Campaign, board: Board) -> None:
    rolling.require_unpaused(campaign)
    if not board.call.is_open:
        raise Refusal(_("The GM is no longer asking for this roll."))


def _require_due(campaign: Campaign, board: Board, side: Side) -> None:
    _require_open(campaign, board)
    if side.obstacle:
        raise side.obstacle
    if len(board.tries) >= MOST_TRIES:
        raise Refusal(_("A long action takes at most %(limit)s tries."), limit=MOST_TRIES)
    if side in board.due:
        return
    if board.kind == Kind.LONG:
        raise Refusal(_("This long action is already done."))
    if board.is_joint and board.due:
        raise Refusal(_("%(name)s rolls for everyone."), name=str(board.due[0].part))
    if side.tries:
        raise Refusal(_("%(name)s has already rolled for this."), name=str(side.part))
    raise Refusal(_("It is not the turn of %(name)s."), name=str(side.part))
