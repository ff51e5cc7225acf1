"""How a finished character joins, leaves, changes hands and retires. Each step is an entry."""

from collections.abc import Mapping
from typing import Any

from accounts.models import User
from campaign.models import Campaign
from campaign.rulebooks import rulebook, rulebook_of
from rules.refusal import Refusal, _
from sheets import ledger
from sheets.fitting import refit
from sheets.models import Character, Status, Visibility


def change(
    actor: User,
    character: Character,
    kind: str,
    facts: Mapping[str, Any] | None = None,
    key: str = "",
    **values: Any,
) -> None:
    """Set fields of the character, with an entry that keeps their old values for an undo."""
    was = {field: getattr(character, field) for field in values}
    _update(character, **values)
    ledger.note(actor, character, kind, {**(facts or {}), "was": was}, key)


def approve(gm: User, character: Character) -> None:
    _require(character, Status.PENDING, Status.RETURNED)
    _update(character, played=True, gm_note="")  # For good: it may trade from now on.
    change(gm, character, "approved", status=Status.ACTIVE)


def send_back(gm: User, character: Character, note: str) -> None:
    _require(character, Status.PENDING)
    _update(character, status=Status.RETURNED, gm_note=note)
    ledger.note(gm, character, "sent_back", {"note": note}, visibility=Visibility.PRIVATE)


def ask_again(owner: User, character: Character) -> None:
    _require(character, Status.RETURNED)
    _update(character, status=Status.PENDING)
    ledger.note(owner, character, "asked")


def ask_to_join(owner: User, character: Character, campaign: Campaign) -> None:
    if character.campaign:
        raise Refusal(_("%(name)s is already in a campaign."), name=str(character))
    _update(character, campaign=campaign, status=Status.PENDING)
    ledger.note(owner, character, "asked")
    refit(owner, [character], rulebook(character.game, None), rulebook_of(campaign))


def leave_campaign(actor: User, character: Character) -> None:
    """The character goes with its owner, who becomes its GM."""
    if character.campaign is None or character.owner_id is None:
        raise Refusal(_("Only a player's character can leave a campaign."))
    refit(actor, [character], rulebook_of(character.campaign), rulebook(character.game, None))
    ledger.note(actor, character, "left")
    if character.status != Status.DRAFT:
        _update(character, status=Status.ACTIVE, played=True)
    _update(character, campaign=None, from_gm=False, gm_note="")


def hand_over(gm: User, character: Character, player: User | None, player_name: str) -> None:
    """To a member, to a player with no account whose sheet the GM runs, or back to the reserve."""
    if not character.from_gm:
        raise Refusal(_("A character that a player made stays with that player."))
    name = player.username if player else player_name
    change(
        gm,
        character,
        "handed",
        {"player": name},
        owner_id=player and player.pk,
        player_name="" if player else player_name,
        status=Status.ACTIVE if name else Status.READY,
        played=character.played or bool(name),
    )


def set_retired(actor: User, character: Character, retired: bool) -> None:
    if character.retired != retired:
        facts = {"draft": character.status == Status.DRAFT}
        change(actor, character, "retired" if retired else "restored", facts, retired=retired)


def _require(character: Character, *statuses: Status) -> None:
    if character.status not in statuses:
        raise Refusal(_("%(name)s is no longer waiting for that."), name=str(character))


def _update(character: Character, **values: Any) -> None:
    for field, value in values.items():
        setattr(character, field, value)
    character.save(update_fields=list(values))
