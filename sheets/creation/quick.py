"""A finished character in one call."""

from django.db import transaction

from accounts.models import User
from campaign.models import Campaign
from pages.keys import new_key
from rules import names
from rules.dice import Dice
from rules.games import NAMES
from sheets.creation import drafts
from sheets.creation.wizard import Edit, way_of
from sheets.models import Character, Method


@transaction.atomic
def random_character(
    user: User, campaign: Campaign | None, dice: Dice, name: str = ""
) -> Character:
    """As if this member had tapped "At random" and confirmed: a player's then awaits approval."""
    game = campaign.game if campaign else next(iter(NAMES))
    seat = drafts.start(user, campaign, game, Method.RANDOM, new_key(), dice)
    character = seat.character
    draft = character.draft
    if name:
        identity = {**character.profile, "name": names.clean(name)}
        choices = way_of(character).with_identity(draft.data["choices"], identity)
        drafts.change(seat, draft, Edit(choices), new_key())
    drafts.confirm(seat, draft, new_key())
    return character
