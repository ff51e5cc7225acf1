from typing import Any

from django.dispatch import receiver

from accounts.models import User
from campaign.models import Campaign
from campaign.signals import member_left
from sheets import ledger, lifecycle


@receiver(member_left)
def characters_follow_their_owner(campaign: Campaign, user: User, actor: User, **_: Any) -> None:
    theirs = campaign.characters.filter(owner=user)
    ledger.lock(list(theirs.values_list("pk", flat=True)))
    for character in theirs:
        lifecycle.leave_campaign(actor, character)
