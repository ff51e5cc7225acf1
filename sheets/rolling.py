"""A test in any game: open, secret until it is revealed, or mere practice."""

from collections.abc import Callable
from typing import Any

from django.db import transaction

from accounts.models import User
from campaign.models import Campaign
from rules.dice import Dice
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import ledger
from sheets.games import Asked, game_of
from sheets.models import Character, Entry, Secrecy, State, Status, Visibility
from sheets.seat import Seat

# Each of these wraps the kind and the facts of another entry, and changes nothing.
SECRET = "secret"
PRACTICE = "practice"
# Tells the table, and so the roller, that a blind roll was made.
ROLLED_BLIND = "rolled_blind"

_VISIBILITY = {Secrecy.GM: Visibility.PRIVATE, Secrecy.BLIND: Visibility.GM}


def test(seat: Seat, key: str, asked: Asked, dice: Dice, secrecy: str = "") -> ledger.Receipt:
    game, scene = game_of(seat.character.game), seat.campaign.scene if seat.campaign else {}
    return roll(seat, key, lambda sheet: game.test(sheet, seat.book, asked, dice, scene), secrecy)


@transaction.atomic(savepoint=False)
def roll(
    seat: Seat,
    key: str,
    act: Callable[[Sheet], Outcome],
    secrecy: str = "",
    about_id: int | None = None,
) -> ledger.Receipt:
    """Any action with dice. The entry's kind is the action's own, SECRET or PRACTICE."""
    campaign, character = seat.campaign, seat.character
    if campaign and campaign.paused:
        private = Visibility.PRIVATE if secrecy else None
        return ledger.write(seat.user, character, key, _practice(act), visibility=private)
    if campaign and secrecy:
        hidden = _VISIBILITY[Secrecy(secrecy)]
        receipt = ledger.write(
            seat.user, character, key, _secret(act), visibility=hidden, state=State.HELD
        )
        if hidden == Visibility.GM and not (seat.is_gm or receipt.repeated):
            facts = {"character": character.pk, "name": character.name, "roll": receipt.entry.pk}
            ledger.announce(
                seat.user, campaign, ROLLED_BLIND, facts, key, visibility=Visibility.PLAYERS
            )
        return receipt
    receipt = ledger.write(seat.user, character, key, act, about_id=about_id)
    if campaign and character.status == Status.NPC and character.shown and not receipt.repeated:
        announce_outcome(seat.user, campaign, receipt.entry)
    return receipt


def hold(actor: User, character: Character, key: str, outcome: Outcome) -> None:
    """What a secret roll does to another character waits for the GM, and is revealed with it."""
    act = _secret(lambda _sheet: outcome, share=True)
    ledger.write(actor, character, key, act, visibility=Visibility.GM, state=State.HELD)


def roll_for_table(
    actor: User, campaign: Campaign, key: str, kind: str, facts: dict[str, Any], secrecy: str = ""
) -> Entry:
    """A roll that belongs to no character, and so has no effects."""
    if not secrecy:
        return ledger.announce(actor, campaign, kind, facts, key=key)
    wrapped = {"kind": kind, "facts": facts, "changes": [], "rolls": []}
    hidden = _VISIBILITY[Secrecy(secrecy)]
    return ledger.announce(
        actor, campaign, SECRET, wrapped, key=key, visibility=hidden, state=State.HELD
    )


def require_unpaused(campaign: Campaign | None) -> None:
    if campaign and campaign.paused:
        raise Refusal(_("The table is paused. The GM can resume it from the dashboard."))


def _secret(act: Callable[[Sheet], Outcome], **marks: bool) -> Callable[[Sheet], Outcome]:
    def held(sheet: Sheet) -> Outcome:
        outcome = act(sheet)
        for key in outcome.upfront:
            sheet = sheet.with_stat(key, outcome.sheet.stats.get(key))
        changes = sheet.changes_to(outcome.sheet)
        assert all(change["part"] == "stats" for change in changes), "Only stats can be held."
        rolls = [rolled._asdict() for rolled in outcome.rolls]
        facts = {"kind": outcome.kind, "facts": outcome.facts, "changes": changes, "rolls": rolls}
        return Outcome(SECRET, sheet, facts | marks)

    return held


def _practice(act: Callable[[Sheet], Outcome]) -> Callable[[Sheet], Outcome]:
    def rehearsed(sheet: Sheet) -> Outcome:
        outcome = act(sheet)
        return Outcome(PRACTICE, sheet, {"kind": outcome.kind, "facts": outcome.facts})

    return rehearsed


def announce_outcome(actor: User, campaign: Campaign, entry: Entry) -> None:
    """Players learn how an NPC's roll went, and never its score."""
    facts = {
        "npc": str(entry.character) if entry.character and entry.character.shown else "?",
        "kind": entry.kind,
        "facts": game_of(campaign.game).outcome_only(entry.facts),
    }
    ledger.announce(
        actor, campaign, "npc_roll", facts, key=entry.key, visibility=Visibility.PLAYERS
    )
