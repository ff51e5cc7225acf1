"""An open page, which does on the wire what static/js/live.js does."""

import asyncio
import gzip
import json
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from secrets import token_hex
from urllib.parse import urlencode

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError

from benchmarks.visitor import Unexpected

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]
CSRF_TOKEN = "a" * 32  # Django only compares the cookie with the field.


@dataclass
class Record:
    heard: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # By entry.
    redraws: list[float] = field(default_factory=list)  # Seconds from the news to the new page.
    errors: Counter[str] = field(default_factory=Counter)


@dataclass
class Page:
    port: int
    record: Record
    tasks: asyncio.TaskGroup
    session: str
    campaign: str
    address: str
    character: int | None = None
    subject: str = ""
    idle: list[Connection] = field(default_factory=list)
    follows_rolls: bool = False
    stale_since: float | None = None
    fetching: bool = False
    overtaken: bool = False

    @property
    def cookie(self) -> str:
        return f"tablee_session={self.session}; tablee_csrf={CSRF_TOKEN}"

    async def open(self) -> None:
        self.read(await self.ask("GET", self.address))
        self.socket = await connect(
            f"ws://127.0.0.1:{self.port}{self.campaign}socket/fr/",
            origin=f"http://127.0.0.1:{self.port}",
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            open_timeout=60,
            ping_interval=None,  # A browser sends none.
        )
        self.tasks.create_task(self.listen())

    async def close(self) -> None:
        await self.socket.close()
        for _reader, writer in self.idle:
            writer.close()

    async def roll(self) -> str:
        """The id of the entry."""
        form = {"csrfmiddlewaretoken": CSRF_TOKEN, "key": token_hex(12), "subject": self.subject}
        kind = "HX-Request: true\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        answer = await self.ask("POST", f"{self.address}roll/", kind, urlencode(form))
        self.overtaken = self.fetching
        return entry_of(answer)

    async def listen(self) -> None:
        try:
            async for text in self.socket:
                self.hear(json.loads(text))
        except ConnectionClosedError:
            self.record.errors["a socket was closed"] += 1

    def hear(self, news: dict) -> None:
        stale, now = news["refresh"], time.perf_counter()
        for line in news["lines"]:
            self.record.heard[entry_of(line["html"])].append(now)
            # Only this page rolls for its character, and a roll's answer needs no refresh.
            stale = stale or self.follows_rolls
        if stale:
            self.stale_since = self.stale_since or now
            if not self.fetching:
                self.fetching = True
                self.tasks.create_task(self.refresh())

    async def refresh(self) -> None:
        while since := self.stale_since:
            self.stale_since, self.overtaken = None, False
            try:
                unasked = "HX-Request: true\r\nLive-Unasked: true\r\n"
                self.read(await self.ask("GET", self.address, unasked))
            except Unexpected as error:
                self.record.errors[str(error)] += 1
            if self.overtaken:
                self.stale_since = since
            else:
                self.record.redraws.append(time.perf_counter() - since)
        self.fetching = False

    def read(self, html: str) -> None:
        self.follows_rolls = "data-follows-rolls" in html or 'id="entry-' not in html

    async def ask(self, method: str, path: str, headers: str = "", body: str = "") -> str:
        """HTTP by hand: a library's would take as much of the machine as the server does."""
        try:
            reader, writer = (
                self.idle.pop()
                if self.idle
                else await asyncio.open_connection("127.0.0.1", self.port)
            )
            writer.write(
                f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
                f"Cookie: {self.cookie}\r\nAccept-Language: fr\r\n"
                f"Accept-Encoding: gzip\r\n{headers}"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
            if (status := head.split()[1]) != "200":
                writer.close()
                raise Unexpected(f"a {method} answered {status}")
            content = await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
        except (OSError, EOFError) as error:
            raise Unexpected(f"a {method} failed: {type(error).__name__}") from error
        self.idle.append((reader, writer))
        return (gzip.decompress(content) if "content-encoding: gzip" in head else content).decode()


def entry_of(html: str) -> str:
    if found := re.search(r'id="entry-(\d+)"', html):
        return found[1]
    raise Unexpected("a roll was answered without its line")
