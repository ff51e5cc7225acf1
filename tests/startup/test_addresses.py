"""Other addresses appear only in Host headers: every request goes to the loopback."""

import sys

import pytest
from django.core.exceptions import ImproperlyConfigured
from ifaddr import IP, Adapter

from tablee.environment import public_origin
from tablee.lan import lan_addresses
from tests.site import Site
from tests.startup.tools import ask


def adapter(name, address):
    return Adapter(name, name, [IP(address, 24, name)])


def tablee_on_a_network(*addresses):
    script = (
        "import ifaddr, tablee.cli\n"
        f"ips = [ifaddr.IP(address, 24, 'wlan0') for address in {addresses}]\n"
        "ifaddr.get_adapters = lambda: [ifaddr.Adapter('wlan0', 'wlan0', ips)]\n"
        "tablee.cli.main()"
    )
    return (sys.executable, "-c", script)


def test_the_room_s_network_comes_before_containers_and_vpns():
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("eth1", "169.254.3.4"),
        adapter("eth0", "10.0.0.8"),
        adapter("wlan0", ("fe80::1", 0, 2)),
        adapter("wlan0", "192.168.1.20"),
    ]
    assert lan_addresses(adapters) == ["192.168.1.20", "10.0.0.8", "192.168.56.1", "172.17.0.1"]


def test_lan_prints_the_phones_address_with_a_qr_code_and_answers_to_it(tmp_path):
    with Site(tmp_path, "--lan", command=tablee_on_a_network("192.0.2.7", "192.0.2.8")) as site:
        assert f"On the phones in the room: http://192.0.2.7:{site.port}/" in site.console
        assert "█" in site.console
        assert ask(site, "/healthz", Host=f"192.0.2.7:{site.port}").status == 200
        assert ask(site, "/healthz", Host=f"192.0.2.8:{site.port}").status == 200
        assert ask(site, "/healthz", Host="elsewhere.example").status == 400
        assert "'elsewhere.example' was refused: if that name is yours" in site.console


def test_lan_without_a_network_gets_one_sentence(tmp_path):
    site = Site(tmp_path, command=tablee_on_a_network("127.0.0.1"))
    done = site.run("--lan", "--port", str(site.port), check=False)
    assert done.stderr.startswith("This computer is on no network")
    assert done.stderr.count("\n") == 1


def test_a_public_url_sets_the_host_the_csrf_origin_and_secure_cookies(tmp_path):
    with Site(tmp_path, TABLEE_PUBLIC_URL="https://Jeu.example.org/") as site:
        assert "  https://jeu.example.org/accounts/" in site.console
        page = ask(site, "/accounts/login/", Host="jeu.example.org")
        assert "; Secure" in page.headers["Set-Cookie"]
        cookie = page.headers["Set-Cookie"].split(";")[0]
        form = {"Host": "jeu.example.org", "Cookie": cookie, "X_CSRFToken": cookie.split("=")[1]}
        ours = ask(site, "/accounts/login/", "POST", Origin="https://jeu.example.org", **form)
        other = ask(site, "/accounts/login/", "POST", Origin="https://other.example", **form)
        assert (ours.status, other.status) == (200, 403)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("", ""),
        (" HTTPS://Example.org/ ", "https://example.org"),
        ("https://example.org:443", "https://example.org"),
        ("http://example.org:8080/", "http://example.org:8080"),
    ],
)
def test_a_public_url_is_read_as_people_type_it(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.parametrize(
    "typed", ["example.org", "https://example.org/tablee", "ftp://a.org", "https://"]
)
def test_a_public_url_that_cannot_work_is_refused_by_name(typed):
    with pytest.raises(ImproperlyConfigured, match="TABLEE_PUBLIC_URL"):
        public_origin(typed)
