from typing import Any

from accounts.models import User
from campaign.changes import touch
from campaign.models import Campaign
from rules.rulebook import Rulebook
from sheets.fitting import refit


def refit_characters(
    campaign: Campaign, before: Rulebook, after: Rulebook, actor: User, **_signal: Any
) -> None:
    refit(actor, list(campaign.characters.all()), before, after)
    touch(campaign)
