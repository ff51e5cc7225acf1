import pytest

from tests.fights.conftest import Table, high_dice  # noqa: F401
from tests.ogl.heroes import make_hero, ogl_cast


@pytest.fixture
def cast(cast):
    return ogl_cast(cast)


@pytest.fixture
def ysolde(cast):
    return make_hero(cast.owner.user, cast.campaign)


@pytest.fixture
def table(cast):
    return Table(cast)
