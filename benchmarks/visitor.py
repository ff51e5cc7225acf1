"""A browser reduced to its cookies and one kept-alive connection."""

import gzip
import math
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from secrets import token_hex
from typing import BinaryIO
from urllib.parse import urlencode

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

AS_A_BROWSER = {"Accept-Language": "fr", "Accept-Encoding": "gzip"}
SECONDS_KEPT_ALIVE = 4  # The floor hangs up after five.


class Unexpected(Exception):
    """The server's answer is not the one to be timed."""


@dataclass(frozen=True)
class Answer:
    path: str
    status: int
    headers: HTTPMessage
    body: bytes
    seconds: float

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.body.decode())
        if not found:
            raise Unexpected(f"{self.path} holds nothing like {pattern}")
        return found[found.lastindex or 0]

    def field(self, name: str) -> str:
        return self.find(rf'<input(?=[^>]*\sname="{name}")[^>]*\svalue="([^"]*)"')


class Visitor:
    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=600)
        self.cookies = SimpleCookie()
        self._last_used = -math.inf

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())

    def tokens(self) -> dict[str, list[str]]:
        """What every form carries."""
        return {"csrfmiddlewaretoken": [self.cookies["tablee_csrf"].value], "key": [token_hex(12)]}

    def was_refused(self) -> bool:
        """A form without htmx is refused by a redirect, with a message on the next page."""
        waiting = any("messages" in name and each.value for name, each in self.cookies.items())
        return waiting and b'class="notice error"' in self.get("/").body

    def get(self, path: str, expect: int | None = 200) -> Answer:
        return self._ask("GET", path, None, {}, expect)

    def post(
        self,
        path: str,
        fields: Mapping[str, str | list[str] | BinaryIO],
        *,
        htmx: bool = False,
        expect: int | None = 200,
    ) -> Answer:
        if all(isinstance(value, str | list) for value in fields.values()):
            kind, body = "application/x-www-form-urlencoded", urlencode(fields, doseq=True).encode()
        else:
            kind, body = MULTIPART_CONTENT, encode_multipart(BOUNDARY, dict(fields))
        headers = {"Content-Type": kind}
        if htmx:
            headers["HX-Request"] = "true"
        return self._ask("POST", path, body, headers, expect)

    def sign_in(self, username: str, password: str) -> None:
        token = self.get("/accounts/login/").field("csrfmiddlewaretoken")
        fields = {"csrfmiddlewaretoken": token, "username": username, "password": password}
        self.post("/accounts/login/", fields, expect=302)

    def _ask(
        self,
        method: str,
        path: str,
        body: bytes | None,
        headers: dict[str, str],
        expect: int | None,
    ) -> Answer:
        headers = {**headers, **AS_A_BROWSER, "Cookie": self.cookie_header}
        if time.perf_counter() > self._last_used + SECONDS_KEPT_ALIVE:
            self.connection.close()
            self.connection.connect()
        start = self._last_used = time.perf_counter()
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        content = response.read()
        seconds = time.perf_counter() - start
        if expect not in (None, response.status):
            raise Unexpected(f"{method} {path} answered {response.status}, not {expect}")
        if response.headers["Content-Encoding"] == "gzip":
            content = gzip.decompress(content)
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return Answer(path, response.status, response.headers, content, seconds)
