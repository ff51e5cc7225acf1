import pytest


@pytest.fixture
def home(cast):
    return f"/campaigns/{cast.campaign.pk}/"


@pytest.fixture
def invitation(cast):
    return f"/join/{cast.campaign.invitations.get().token}/"


@pytest.fixture
def roles(cast):
    return lambda: dict(cast.campaign.memberships.values_list("user__username", "role"))


@pytest.fixture
def archive(cast, home):
    return lambda: cast.gm.act(home + "archive/")
