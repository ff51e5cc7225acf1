import socket

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from tests.browser.people import PHONE, screens, tap
from tests.deployment.tools import hear_line, line_of, listen, roll
from tests.faults.installs import DATABASES, Install
from tests.services import PostgreSQL

pytestmark = pytest.mark.slow

AWAY = "The server cannot reach its database"
ROLLS = "SELECT count(*) FROM sheets_entry WHERE kind = '{}'"
# Linux would otherwise keep megabytes for a socket, which is thousands of rolls.
SMALL_BUFFERS = """
import socket, tablee.options
def listen(options, usual=tablee.options.listen):
    listener = usual(options)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    return listener
tablee.options.listen = listen
"""


@pytest.fixture
def postgresql():
    with PostgreSQL() as postgresql:
        yield postgresql


def test_postgresql_restarts_under_a_running_server(postgresql, tmp_path):
    with Install(tmp_path, postgresql.url()).seed() as site:
        hero = site.heroes[0]
        player = site.player_of(hero)
        first = line_of(roll(player, hero, key="first"))
        postgresql.stop()
        try:
            for answer in (roll(player, hero, key="second"), player.get(site.campaign)):
                assert (answer.status, AWAY in answer.text) == (503, True)
            assert player.get("/healthz").status == 503
        finally:
            postgresql.start()
        assert site.sql(ROLLS.format("test")) == [(1,)]
        with listen(site, site.gm()) as page:
            hear_line(page, line_of(roll(player, hero, key="second")))
        assert line_of(roll(player, hero, key="first")) == first
        assert site.sql(ROLLS.format("test")) == [(2,)]

        # Nobody was playing: no request meets a connection that was cut.
        postgresql.stop()
        postgresql.start()
        assert {player.get(site.campaign).status for _ in range(20)} == {200}
        assert "Traceback" not in site.console


def test_a_player_is_told_of_an_outage_and_tries_again_once(browser, postgresql, tmp_path):
    with Install(tmp_path, postgresql.url()).seed() as site, screens(browser, site) as screen:
        page, (_user, session) = screen(PHONE), site.cast["gm"]
        page.context.add_cookies([{"name": "tablee_session", "value": session, "url": site.url}])
        page.goto(site.campaign)
        page.wait_for_selector("body[data-connected]")
        postgresql.stop()
        try:
            tap(page.locator("#dice-box"), "D20", exact=True)
            expect(page.locator("#trouble")).to_contain_text(AWAY, use_inner_text=True)
        finally:
            postgresql.start()
        tap(page, "Try again")
        expect(page.locator("#trouble")).to_be_hidden()
        assert site.sql(ROLLS.format("dice")) == [(1,)]


@pytest.mark.parametrize("database", DATABASES)
def test_a_socket_that_never_reads_holds_nobody_up_and_is_let_go(install, database):
    with install(database, before=SMALL_BUFFERS).seed() as site:
        hero, narrow = site.heroes[0], socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        narrow.connect(("127.0.0.1", site.port))
        with (
            listen(site, site.gm(), sock=narrow, max_queue=1, ping_interval=None) as deaf,
            listen(site, site.gm()) as page,
        ):
            for _ in range(400):
                hear_line(page, last := line_of(roll(site.player_of(hero), hero)))
            with pytest.raises(ConnectionClosed):
                hear_line(deaf, last)
        with listen(site, site.gm()) as page:
            hear_line(page, line_of(roll(site.player_of(hero), hero)))
        assert "Traceback" not in site.console
