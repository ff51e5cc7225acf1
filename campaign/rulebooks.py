"""The rulebook that a campaign plays by: the game's stock content under its overrides."""

import hashlib
import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from campaign.models import Campaign, Revision
from rules import games
from rules.rulebook import Rulebook, overlay


@lru_cache(maxsize=64)
def rulebook(game: str, digest: str | None) -> Rulebook:
    return games.load(game, _overrides(digest))


def rulebook_of(campaign: Campaign) -> Rulebook:
    return rulebook(campaign.game, campaign.revision_id)


def amend(campaign: Campaign, amendments: Mapping[str, Any]) -> None:
    """Move the campaign to a revision with these overrides added. Earlier ones are kept."""
    overrides = overlay(_overrides(campaign.revision_id), amendments)
    games.load(campaign.game, overrides)  # Raises before anything unusable is stored.
    digest = hashlib.blake2b(json.dumps(overrides, sort_keys=True).encode(), digest_size=16)
    campaign.revision, _ = Revision.objects.get_or_create(
        digest=digest.hexdigest(), defaults={"overrides": overrides}
    )
    campaign.save(update_fields=["revision"])


def _overrides(digest: str | None) -> dict[str, Any]:
    return Revision.objects.get(digest=digest).overrides if digest else {}
