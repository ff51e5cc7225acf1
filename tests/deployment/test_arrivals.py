"""What one address may have on its way to the server's disk."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from django.http import HttpResponse

from play.transfer import ticket
from tablee.gateway import MEGABYTE, Gateway

WAITING = None


def application(environ, start_response):
    start_response("200 OK", [])
    return []


class Uploads:
    def __init__(self):
        self.gateway, self.started, page = Gateway(application), [], HttpResponse()
        ticket.give(page)
        self.cookie = f"{ticket.COOKIE}={page.cookies[ticket.COOKIE].value}".encode()

    async def start(self, path, megabytes, address="192.0.2.1"):
        """Its status, if it is refused before its first byte. With no size, it is chunked."""
        size = (b"content-length", b"%d" % ((megabytes or 0) * MEGABYTE))
        headers = [(b"cookie", self.cookie), size if megabytes else (b"transfer-encoding", b"a")]
        scope = {"method": "POST", "path": path, "headers": headers, "client": (address, 1)}
        sent, answer = asyncio.Queue(), asyncio.Queue()
        self.started.append((asyncio.create_task(self.gateway(scope, sent.get, answer.put)), sent))
        await asyncio.sleep(0)
        return WAITING if answer.empty() else answer.get_nowait()["status"]

    async def hang_up(self):
        for task, sent in self.started:
            await sent.put({"type": "http.disconnect"})
            await task


def run(play):
    with ThreadPoolExecutor(1) as thread:  # Playwright may be running a loop in this one.
        thread.submit(asyncio.run, play(Uploads())).result(30)


def test_an_address_sends_one_large_import_at_a_time_and_holds_up_nobody_else():
    async def play(uploads):
        assert await uploads.start("/import/", 1025) == 413
        assert await uploads.start("/import/", 1000) is WAITING
        assert await uploads.start("/import/", 1000) == 429
        assert await uploads.start("/import/", None) == 429
        assert await uploads.start("/import/", 1000, "192.0.2.2") is WAITING
        assert await uploads.start("/characters/1/portrait/save/", 10) is WAITING
        await uploads.hang_up()
        assert await uploads.start("/import/", 1000) is WAITING

    run(play)


def test_sixteen_of_the_largest_requests_arrive_together_and_a_roll_still_passes():
    async def play(uploads):
        statuses = [await uploads.start("/", None, f"2001:db8::{n}") for n in range(17)]
        assert statuses == [WAITING] * 16 + [429]
        assert await uploads.start("/characters/1/roll/", 0.001, "2001:db8::1") is WAITING

    run(play)
