import copy

import pytest
from django.test import Client
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import User
from play.live import hub, sockets
from play.live.admission import is_our_page
from tests.conftest import PASSWORD, Person
from tests.live.conftest import hear, heard_so_far

HEARTBEAT = {"lines": [], "refresh": False}


def refused(listen, *arguments, **options):
    with pytest.raises(InvalidStatus) as error:
        listen(*arguments, **options)
    return error.value.response.status_code == 403


def is_shut(page):
    """With no news before the end."""
    with pytest.raises(ConnectionClosed) as closed:
        for _beat in range(2000):
            assert hear(page) == HEARTBEAT
    return closed.value.rcvd.code == 1008


@pytest.mark.parametrize("place", ["", "table/"])
def test_only_a_member_on_one_of_our_pages_gets_a_socket(listen, cast, place):
    assert refused(listen, cast.stranger, place)
    assert refused(listen, cast.visitor, place)
    assert refused(listen, cast.owner, place, origin="http://127.0.0.1:1")
    assert refused(listen, cast.owner, place, origin=None)
    assert refused(listen, cast.owner, place, language="xx")
    assert refused(listen, cast.owner, f"nowhere/{place}")
    assert heard_so_far(cast, listen(cast.owner, place)) == [[]]


@pytest.mark.parametrize(
    ("origin", "host", "accepted"),
    [
        ("http://localhost:8000", "localhost:8000", True),
        ("http://localhost:8001", "localhost:8000", False),
        ("http://localhost", "localhost:8000", False),
        ("null", "localhost:8000", False),
        ("http://other.example", "other.example", False),
        ("https://tablee.example", "tablee.example", True),
        ("https://tablee.example", "localhost:8000", True),
        ("https://tablee.example:8443", "tablee.example", False),
        ("http://tablee.example", "tablee.example", False),
    ],
)
def test_the_origin_is_the_host_or_the_public_address(settings, origin, host, accepted):
    settings.PUBLIC_URL = "https://tablee.example"
    settings.ALLOWED_HOSTS = ["localhost", "tablee.example"]
    assert is_our_page({"origin": origin, "host": host}) is accepted


def test_signing_out_closes_that_browsers_sockets_and_no_other(listen, cast):
    here, laptop = listen(cast.owner), listen(Person("owner"))
    before = Client()
    before.cookies = copy.deepcopy(cast.owner.cookies)
    cast.owner.post("/accounts/logout/")
    assert is_shut(here)
    assert refused(listen, before)
    assert heard_so_far(cast, laptop) == [[]]


def test_a_new_password_closes_the_sockets_of_other_devices(listen, cast):
    laptop = Person("owner")
    page = listen(laptop)
    fields = {"current": PASSWORD, "password": "peat-and-bog-myrtle"}
    assert cast.owner.post("/accounts/password/", fields).status_code == 302
    assert is_shut(page)
    assert refused(listen, laptop)
    assert heard_so_far(cast, listen(cast.owner)) == [[]]


def test_a_removed_member_hears_no_more(listen, cast, niamh):
    cast.visitor.get("/healthz")
    pages = [listen(cast.owner), listen(cast.owner, "table/")]
    cast.gm.act(f"{cast.campaign.get_absolute_url()}members/{cast.owner.user.pk}/remove/")
    assert all(map(is_shut, pages))
    assert refused(listen, cast.owner)


def test_a_change_of_role_closes_the_socket(listen, cast):
    for role in ("gm", "player"):
        page = listen(cast.owner)
        cast.gm.act(f"/campaigns/{cast.campaign.pk}/members/{cast.owner.user.pk}/role/", role=role)
        assert is_shut(page)


def test_a_gm_who_looks_as_a_player_keeps_only_the_shared_screens_socket(listen, cast):
    url = cast.campaign.get_absolute_url()
    page, screen = listen(cast.gm), listen(cast.gm, "table/")
    assert "data-socket" in cast.gm.get(url).text
    cast.gm.act(f"{url}view-as/", player=cast.owner.user.pk)
    assert is_shut(page)
    assert refused(listen, cast.gm)
    assert "data-socket" not in cast.gm.get(url).text
    assert heard_so_far(cast, screen) == [[]]


def test_the_heartbeat_notices_a_change_made_outside_the_server(listen, cast, monkeypatch):
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.01)
    page = listen(cast.owner)
    assert [hear(page) for _ in range(5)] == [HEARTBEAT] * 5
    User.objects.filter(pk=cast.owner.user.pk).update(password="changed")
    assert is_shut(page)


def test_a_page_that_speaks_is_hung_up_on(listen, cast):
    page = listen(cast.owner)
    page.send("Hello")
    assert is_shut(page)


def test_an_account_has_fifty_sockets_and_a_closed_one_gives_its_place_back(listen, cast):
    first, *others = (listen(cast.owner) for _ in range(50))
    assert refused(listen, cast.owner)
    first.close()
    heard_so_far(cast, listen(cast.fellow), *others)
    listen(cast.owner)
    assert len(hub.listeners()) == 51
