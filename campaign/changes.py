from django.db.models import F

from campaign.models import Campaign
from campaign.signals import touched


def touch(campaign: Campaign) -> None:
    """Have the campaign's open pages redrawn, after a change that writes no entry."""
    Campaign.objects.filter(pk=campaign.pk).update(version=F("version") + 1)
    touched.send(Campaign, campaign=campaign)
