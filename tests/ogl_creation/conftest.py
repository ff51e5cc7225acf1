import pytest

from campaign.founding import found_campaign
from campaign.models import Role
from tests.creation.helpers import begin


@pytest.fixture
def campaign(cast):
    """Players may type their own dice here, so that tests choose them."""
    campaign = found_campaign(cast.gm.user, "The salt road", "ogl")
    campaign.memberships.create(user=cast.owner.user, role=Role.PLAYER)
    campaign.typed_growth_dice = True
    campaign.save()
    return campaign


@pytest.fixture
def making(cast, campaign):
    return begin(cast.owner, campaign)
