import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.models import Entry, Status
from tests.heroes import make_hero, words


@pytest.fixture
def url(cast):
    return f"{cast.campaign.get_absolute_url()}table/"


def main_of(response):
    return response.text.split("<main")[1]


def test_the_screen_shows_the_latest_roll_and_the_party(cast, url, niamh):
    assert "The next roll will appear here." in words(cast.gm.get(url))
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="07")
    cast.gm.act(f"{niamh.url}talamh/hurt/", amount=2)
    shown = words(cast.gm.get(url))
    assert "0 7 Niamh Bow 72 typed dice Critical" in shown
    assert "10/12" in shown


def test_an_undone_roll_leaves_the_spotlight(cast, url, niamh):
    cast.owner.act(f"{cast.campaign.get_absolute_url()}dice/", expression="2d1+40")
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="50")
    cast.gm.act(f"/entries/{Entry.objects.latest('pk').pk}/undo/save/")
    assert "Navel 42 owner 2D1+40 1 1" in words(cast.gm.get(url))


def test_the_screen_is_the_same_whoever_opens_it_and_whatever_is_hidden(cast, url, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="50")
    before = main_of(cast.fellow.get(url))
    sentry = make_hero(None, cast.campaign, "Sentry", Status.NPC)
    make_hero(None, cast.campaign, "Spare", Status.READY)
    for hero, secrecy in [(niamh, "gm"), (niamh, "blind"), (sentry, "")]:
        rolled = cast.gm.act(f"{hero.url}roll/", subject="skill.bow", dice="01", secrecy=secrecy)
        assert rolled.status_code == 200
    cast.gm.act(f"{cast.campaign.get_absolute_url()}invitation/renew/")  # Leaves the GM a message.
    assert "tablee_messages" in cast.gm.cookies
    for person in (cast.gm, cast.owner, cast.fellow):
        assert main_of(person.get(url)) == before
    assert not re.search("<button|/undo/", before)
    assert f'data-socket="{url}socket/"' in cast.gm.get(url).text


def test_the_screen_takes_the_same_queries_as_the_party_grows(cast, url):
    counts = []
    for _doubling in range(2):
        for hero in [make_hero(cast.owner.user, cast.campaign) for _ in range(3)]:
            cast.owner.act(f"{hero.url}roll/", subject="skill.bow", dice="01")
        with CaptureQueriesContext(connection) as queries:
            cast.gm.get(url)
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 8
