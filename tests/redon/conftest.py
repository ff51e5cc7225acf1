import pytest

from tests.redon.heroes import make_hero, redon_campaign


@pytest.fixture
def table(cast):
    cast.campaign = redon_campaign(cast)
    return cast


@pytest.fixture
def hero(table):
    """Makes the owner's Ulrich. His `do` acts as the owner, unless told who does."""

    def make(stats=None, items=None):
        made = make_hero(table.owner.user, table.campaign, stats=stats, items=items)
        made.do = lambda verb, by=table.owner, **f: by.act(f"{made.url}redon/do/{verb}/", **f)
        return made

    return make


@pytest.fixture
def ulrich(hero):
    return hero()
