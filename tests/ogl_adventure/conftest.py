from dataclasses import replace

import pytest

from rules.sheet import Item, Skill
from tests.ogl.heroes import YSOLDE, make_hero, ogl_cast

TRAINED = {"healing": 70, "mechanisms": 50, "tracking": 50, "disguise": 40, "lore_animal": 60}
SCOUT = replace(
    YSOLDE,
    skills={**YSOLDE.skills, **{key: Skill(value) for key, value in TRAINED.items()}},
    items={**YSOLDE.items, "healing_kit": Item(1)},
)


@pytest.fixture
def table(cast):
    people = ogl_cast(cast)
    people.url = people.campaign.get_absolute_url()
    return people


@pytest.fixture
def ysolde(table):
    return make_hero(table.owner.user, table.campaign, sheet=SCOUT)


@pytest.fixture
def borel(table):
    return make_hero(table.fellow.user, table.campaign, "Borel")
