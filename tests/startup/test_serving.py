"""The real server, as the `tablee` command starts it."""

import gzip
import re
import signal
import socket
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest

from tests.site import CHECKOUT, Site
from tests.startup.tools import ask

pytestmark = pytest.mark.slow

STALLED_POST = (
    b"POST /accounts/login/ HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 900\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\n"
    b"Cookie: tablee_csrf=" + b"a" * 32 + b"\r\n\r\nusername="
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("serving"), TABLEE_DEBUG="true") as site:
        yield site


def stall(site):
    connection = socket.create_connection(("127.0.0.1", site.port))
    connection.sendall(STALLED_POST)
    return connection


def test_a_first_start_prints_the_address_the_folder_and_a_working_link_and_no_more(site):
    assert [line for line in site.console.splitlines() if line] == [
        f"Tablée is running at {site.url}/",
        f"Data folder: {site.data}",
        "Create the administrator's account with this link, which works once:",
        f"  {site.setup_link}",
        "Press Ctrl-C to stop.",
    ]
    assert ask(site, site.setup_link.removeprefix(site.url)).status == 200


def test_the_server_never_shows_debugging_pages(site):
    response = ask(site, "/no-such-page/")
    assert response.status == 404
    assert "URLconf" not in response.text


def test_pages_carry_a_strict_policy_and_cookies_of_our_own(site):
    response = ask(site, "/accounts/login/")
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert response.headers["Set-Cookie"].startswith("tablee_csrf=")


def test_the_stylesheet_is_hashed_compressed_and_cached_for_ever(site):
    path = re.search(r"/static/css/app\.[0-9a-f]{12}\.css", ask(site, "/accounts/login/").text)[0]
    response = ask(site, path, Accept_Encoding="gzip")
    assert "immutable" in response.headers["Cache-Control"]
    assert gzip.decompress(response.body) == ask(site, path).body
    plain = ask(site, "/static/js/app.js").body
    assert plain == (CHECKOUT / "static/js/app.js").read_bytes()


def test_more_stalled_uploads_than_threads_do_not_freeze_the_site(site):
    with ExitStack() as connections:
        for _ in range(12):
            connections.enter_context(stall(site))
        assert ask(site, "/healthz").text == "ok\n"


def test_a_client_that_sends_too_much_can_read_why_it_is_refused(site):
    response = ask(site, "/accounts/login/", "POST", bytes(17 * 1024 * 1024))
    assert response.status == 413
    assert "16 MB" in response.text


def test_a_browser_that_sends_too_much_gets_a_page_with_a_way_home(site):
    body, wanted = bytes(17 * 1024 * 1024), {"Accept": "text/html", "Accept-Language": "fr"}
    response = ask(site, "/accounts/login/", "POST", body, **wanted)
    assert (response.status, response.headers.get_content_type()) == (413, "text/html")
    assert "16" in response.text and '<html lang="fr">' in response.text
    assert 'href="/"' in response.text


@pytest.mark.parametrize(
    ("language", "sentence"), [("en", "another program"), ("fr_FR", "un autre programme")]
)
def test_a_busy_port_gets_one_sentence_before_any_data_is_made(site, tmp_path, language, sentence):
    second = Site(tmp_path, LANGUAGE=language)
    done = second.run("--port", str(site.port), check=False)
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert sentence in done.stderr and str(site.port) in done.stderr
    assert not second.data.exists()


def test_ctrl_c_stops_quietly_despite_idle_and_stalled_connections(tmp_path):
    with Site(tmp_path) as site, stall(site):
        idle = HTTPConnection("127.0.0.1", site.port)
        idle.request("GET", "/healthz")
        idle.getresponse().read()
        site.process.send_signal(signal.SIGINT)
        site.process.wait(timeout=10)
        idle.close()
    assert site.console.endswith("Press Ctrl-C to stop.\n")


def test_a_restart_keeps_the_key_and_the_static_files_and_drops_a_needless_link(tmp_path):
    with Site(tmp_path, DJANGO_SUPERUSER_PASSWORD="a long password") as site:
        key = (site.data / "secret-key").read_text()
        collected = (site.data / "static/staticfiles.json").stat().st_mtime_ns
        site.run("createsuperuser", "--noinput", "--username", "ana")
        site.restart()
        assert site.setup_link is None
        assert (site.data / "secret-key").read_text() == key
        assert (site.data / "static/staticfiles.json").stat().st_mtime_ns == collected
