"""A browser reduced to its cookies and one kept-alive connection."""

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from urllib.parse import urlencode


class Unexpected(Exception):
    """The server's answer is not the one to be timed."""


@dataclass(frozen=True)
class Answer:
    path: str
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
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.cookies = SimpleCookie()

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())

    def get(self, path: str) -> Answer:
        return self._ask("GET", path, None, {}, 200)

    def post(
        self,
        path: str,
        fields: Mapping[str, str | list[str]],
        *,
        htmx: bool = False,
        expect: int = 200,
    ) -> Answer:
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        if htmx:
            headers["HX-Request"] = "true"
        return self._ask("POST", path, urlencode(fields, doseq=True).encode(), headers, expect)

    def sign_in(self, username: str, password: str) -> None:
        token = self.get("/accounts/login/").field("csrfmiddlewaretoken")
        fields = {"csrfmiddlewaretoken": token, "username": username, "password": password}
        self.post("/accounts/login/", fields, expect=302)

    def _ask(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str], expect: int
    ) -> Answer:
        headers = {**headers, "Accept-Language": "fr", "Cookie": self.cookie_header}
        start = time.perf_counter()
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        content = response.read()
        seconds = time.perf_counter() - start
        if response.status != expect:
            raise Unexpected(f"{method} {path} answered {response.status}, not {expect}")
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return Answer(path, response.headers, content, seconds)
