from campaign import rulebooks
from campaign.founding import found_campaign
from campaign.models import Membership, Role


def campaign_of(cast, game, **amendments):
    """The address of the reference of a new campaign, in which `owner` plays."""
    campaign = found_campaign(cast.gm.user, "Another table", game)
    Membership.objects.create(campaign=campaign, user=cast.owner.user, role=Role.PLAYER)
    if amendments:
        rulebooks.amend(campaign, amendments)
    return f"{campaign.get_absolute_url()}rules/"


def named(french, english=None, **fields):
    return {"name": {"fr": french, "en": english or french}, "source": "house", **fields}
