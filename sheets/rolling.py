"""A test in any game: open, secret until it is revealed, or mere practice."""

from collections.abc import Callable
from typing import Any

from django.db import transaction

from accounts.models import User
from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.keys import new_key
from rules.dice import Dice
from rules.outcome import Outcome, Rolled
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import ledger
from sheets.games import Asked, game_of
from sheets.models import Character, Entry, Secrecy, State, Status, Visibility
from sheets.seat import Seat
from sheets.signals import revealing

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
        _announce_outcome(seat.user, campaign, receipt.entry)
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


def reveal(
    gm: User, campaign: Campaign, secret: Entry, scenario_id: int | None = None
) -> Entry | None:
    """Write the roll in the open, with its effects. None if it is no longer held.

    The caller holds the campaign's lock. The new entry is `about` the secret one.
    """
    key, held = new_key(), Entry.objects.filter(key=secret.key, state=State.HELD)
    entry = _reveal(gm, campaign, secret, key, scenario_id)
    if entry and secret.character_id:
        halves = held if secret.facts.get("share") else held.filter(facts__share=True)
        for half in halves.filter(character__campaign=campaign):
            _reveal(gm, campaign, half, key, scenario_id)
    return entry


def _reveal(
    gm: User, campaign: Campaign, secret: Entry, key: str, scenario_id: int | None
) -> Entry | None:
    revealing.send(Entry, gm=gm, campaign=campaign, secret=secret, scenario_id=scenario_id)
    if not Entry.objects.filter(pk=secret.pk, state=State.HELD).update(state=State.DONE):
        return None
    character, kind = secret.character, secret.facts["kind"]
    facts = secret.facts["facts"] | {"revealed": True}
    if character is None:
        return ledger.announce(
            secret.actor or gm, campaign, kind, facts, about_id=secret.pk, scenario_id=scenario_id
        )
    if character.campaign_id != campaign.pk:
        raise Refusal(_("%(name)s is no longer in this campaign."), name=str(character))
    character.campaign = campaign

    def act(sheet: Sheet) -> Outcome:
        game, values = game_of(campaign.game), {}
        for change in secret.facts["changes"]:
            stat, was, becomes = change["key"], change["before"] or 0, change["after"] or 0
            if game.overlaps(stat) and becomes > was:
                values[stat] = max(becomes, sheet.stat(stat))
            else:
                since = sheet.stat(stat) - was if game.accumulates(stat) else 0
                values[stat] = max(0, becomes + since)  # What it would take may be gone by now.
        after = game.within_bounds(sheet.with_stats(values), rulebook_of(campaign))
        return Outcome(kind, after, facts, tuple(Rolled(**row) for row in secret.facts["rolls"]))

    entry = ledger.write(gm, character, key, act, about_id=secret.pk, scenario_id=scenario_id).entry
    if character.status == Status.NPC and not secret.facts.get("share"):
        _announce_outcome(gm, campaign, entry)
    return entry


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


def _announce_outcome(actor: User, campaign: Campaign, entry: Entry) -> None:
    """Players learn how an NPC's roll went, and never its score."""
    facts = {
        "npc": str(entry.character) if entry.character and entry.character.shown else "?",
        "kind": entry.kind,
        "facts": game_of(campaign.game).outcome_only(entry.facts),
    }
    ledger.announce(
        actor, campaign, "npc_roll", facts, key=entry.key, visibility=Visibility.PLAYERS
    )
