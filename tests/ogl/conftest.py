import pytest

from tests.ogl.heroes import make_hero, ogl_cast


@pytest.fixture
def table(cast):
    return ogl_cast(cast)


@pytest.fixture
def ysolde(table):
    return make_hero(table.owner.user, table.campaign)
