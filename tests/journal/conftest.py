import pytest


@pytest.fixture
def url(cast):
    return cast.campaign.get_absolute_url()


@pytest.fixture
def write(url):
    """Start a page as the form does, and return its address."""

    def write(person, title="The ford", text="", **fields):
        answer = person.act(f"{url}journal/new/save/", title=title, text=text, **fields)
        assert answer.status_code == 200, answer.text
        return answer["HX-Redirect"]

    return write
