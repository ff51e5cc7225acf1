from django.db import transaction

from accounts.models import User
from campaign.models import Campaign, Invitation, Membership, Role, Scenario


@transaction.atomic
def found_campaign(gm: User, name: str, game: str) -> Campaign:
    """A new campaign is ready to play: its first scenario is open and its invitation exists."""
    campaign = Campaign.objects.create(name=name, game=game)
    campaign.scenario = Scenario.objects.create(campaign=campaign, number=1)
    campaign.save(update_fields=["scenario"])
    Membership.objects.create(campaign=campaign, user=gm, role=Role.GM)
    Invitation.objects.create(campaign=campaign)
    return campaign
