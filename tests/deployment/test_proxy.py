"""deploy/nginx.conf itself, with only its ports and paths changed."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest
from websockets.sync.client import connect

from benchmarks.servers import listening
from tests.deployment.tools import hear_line
from tests.faults.installs import Install
from tests.services import Service
from tests.site import CHECKOUT, free_port

pytestmark = pytest.mark.slow

NAME = "tablee.example.org"
TOKEN = "k3QhZ0v9pLw2Xy7T"
VISITOR = "127.0.0.9"  # On loopback too, but not the proxy's address.


class Nginx(Service):
    program = "nginx"

    def __init__(self, site):
        self.site, self.plain_port = site, free_port()

    def prepare(self):
        key = ["-newkey", "rsa:2048", "-nodes", "-keyout", "privkey.pem", "-out", "fullchain.pem"]
        names = ["-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}"]
        command = ["openssl", "req", "-x509", *key, *names]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        site = (CHECKOUT / "deploy/nginx.conf").read_text()
        for theirs, ours in {
            r"listen \[::\].*": "",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":8000;": f":{self.site.port};",
            f"/etc/letsencrypt/live/{NAME}|/var/log/nginx": str(self.folder),
        }.items():
            site = re.sub(theirs, ours, site)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        main = "daemon off; master_process off; pid pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ {paths} {site} }}")

    def arguments(self):
        return ["-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def answers(self):
        return listening(self.port)

    def secure_socket(self):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        plain = socket.create_connection(("127.0.0.1", self.port), 60, (VISITOR, 0))
        return trust.wrap_socket(plain, server_hostname=NAME)

    def ask(self, path, body=None, *, secure=True, **headers):
        with closing(HTTPConnection("127.0.0.1", self.plain_port)) as connection:
            connection.sock = self.secure_socket() if secure else None
            headers |= {"Host": NAME, "Content-Type": "application/x-www-form-urlencoded"}
            connection.request("POST" if body else "GET", path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response


def test_a_table_plays_through_the_documented_proxy_over_tls(tmp_path):
    origin = f"https://{NAME}"
    variables = {"TABLEE_TRUSTED_PROXIES": "127.0.0.1", "TABLEE_LOG_REQUESTS": "true"}
    site = Install(tmp_path, TABLEE_PUBLIC_URL=origin, **variables).seed()
    hero = site.heroes[0]
    player = site.player_of(hero).headers | {"Origin": origin, "HX-Request": "true"}
    with Nginx(site) as nginx:
        assert nginx.ask(f"/join/{TOKEN}/").status == 502
        with site:
            assert nginx.ask("/a/?b", secure=False).headers["Location"] == f"{origin}/a/?b"
            page = nginx.ask("/accounts/login/")
            assert "; Secure" in page.headers["Set-Cookie"]
            assert "max-age=31536000" in page.headers["Strict-Transport-Security"]

            with connect(
                f"ws://{NAME}{site.campaign}socket/en/",
                sock=nginx.secure_socket(),  # It is connected already, so NAME is not looked up.
                origin=origin,
                additional_headers={"Cookie": site.gm().headers["Cookie"]},
            ) as gm:
                form = urlencode({"key": "one", "subject": "skill.bow"})
                rolled = nginx.ask(f"/characters/{hero}/roll/", form, **player)
                hear_line(gm, re.search(r'id="entry-\d+"', rolled.text)[0])

            wrong = urlencode({"username": "gm", "password": "not-my-password"})
            nginx.ask("/accounts/login/", wrong, **player, **{"X-Forwarded-For": "192.0.2.7"})
            assert site.sql("SELECT ip_address FROM axes_accessattempt") == [(VISITOR,)]

            large = nginx.ask(f"/characters/{hero}/portrait/save/", b"x" * 17 * 2**20, **player)
            assert (large.status, "16 MB" in large.text) == (413, True)
            assert nginx.ask(f"/shared/{TOKEN}/").status == 404
        logs = site.console + "".join(path.read_text() for path in nginx.folder.glob("*log"))
    assert " GET 404 " in logs
    assert TOKEN not in logs and "not-my-password" not in logs


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="This machine has no systemd.")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = (CHECKOUT / "deploy/tablee.service").read_text()
    (tmp_path / "tablee.service").write_text(unit.replace("/opt/tablee/bin/tablee", "/bin/true"))
    verify = ["systemd-analyze", "verify", "--recursive-errors=no", tmp_path / "tablee.service"]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert (done.returncode, "tablee.service" in done.stderr) == (0, False)
