from collections.abc import Mapping
from typing import Any

from accounts.models import User
from campaign.models import Campaign
from sheets import ledger
from sheets.models import Entry


def change_campaign(
    gm: User,
    campaign: Campaign,
    kind: str,
    facts: Mapping[str, Any] | None = None,
    key: str = "",
    **values: Any,
) -> Entry:
    """Set fields of the campaign, after an entry that keeps their old values for an undo."""
    was = {field: getattr(campaign, field) for field in values}
    entry = ledger.announce(gm, campaign, kind, {**(facts or {}), "was": was}, key)
    for field, value in values.items():
        setattr(campaign, field, value)
    campaign.save(update_fields=list(values))
    return entry
