"""The rulebook that a campaign plays by: the game's stock content under its overrides."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from accounts.models import User
from campaign.models import Campaign, Revision
from campaign.signals import rules_changed
from rules import games, overrides
from rules.overrides import Overrides, Standing
from rules.rulebook import Rulebook


@lru_cache(maxsize=64)
def rulebook(game: str, digest: str | None) -> Rulebook:
    return games.load(game, _overrides(digest))


def rulebook_of(campaign: Campaign) -> Rulebook:
    return rulebook(campaign.game, campaign.revision_id)


def rulebook_in(game: str, campaign: Campaign | None) -> Rulebook:
    """Of a character, which plays by the stock rules outside a campaign."""
    return rulebook(game, campaign.revision_id if campaign else None)


def overrides_of(campaign: Campaign) -> Overrides:
    """What its GM has changed. It is shared between requests: never modify it."""
    return _overrides(campaign.revision_id)


def standing(campaign: Campaign, table: str, key: str = "") -> Standing:
    """Of an entry or, with no key, of a table."""
    return overrides.standing(games.load(campaign.game, {}), overrides_of(campaign), table, key)


def amended(campaign: Campaign, amendments: Overrides) -> Rulebook:
    """The rulebook that `amend` would give. What does not fit raises a ValueError."""
    return games.load(campaign.game, overrides.combined(overrides_of(campaign), amendments))


def amend(campaign: Campaign, amendments: Overrides, actor: User | None = None) -> None:
    """Move the campaign to a revision with these overrides added. Earlier ones are kept."""
    adopt(campaign, overrides.combined(overrides_of(campaign), amendments), actor)


def adopt(campaign: Campaign, content: Overrides, actor: User | None = None) -> None:
    """Move the locked campaign to the revision that has exactly these overrides."""
    before = rulebook_of(campaign)
    after = games.load(campaign.game, content)  # Raises before anything unusable is stored.
    campaign.revision = revision_for(content) if content else None
    campaign.save(update_fields=["revision"])
    rules_changed.send(Campaign, campaign=campaign, before=before, after=after, actor=actor)


def revision_for(content: Overrides) -> Revision:
    """The caller has checked that the overrides load."""
    defaults = {"overrides": content}
    return Revision.objects.get_or_create(digest=overrides.digest_of(content), defaults=defaults)[0]


@lru_cache(maxsize=64)
def _overrides(digest: str | None) -> Mapping[str, Any]:
    return Revision.objects.get(digest=digest).overrides if digest else {}
