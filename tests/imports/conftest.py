import pytest

from rules.games import NAMES
from tests.conftest import Person
from tests.imports.bringing import Desk


@pytest.fixture
def gm(db):
    return Person("gm")


@pytest.fixture
def desk(gm):
    return Desk(gm)


@pytest.fixture(params=NAMES)
def any_desk(gm, request):
    return Desk(gm, request.param)
