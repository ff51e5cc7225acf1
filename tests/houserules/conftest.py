import pytest

from tests.houserules.editor import Editor


@pytest.fixture
def editor(cast):
    return Editor(cast)
