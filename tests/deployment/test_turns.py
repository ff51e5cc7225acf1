"""Pages that fetch themselves again take turns, and do not keep a roll waiting."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from tablee import gateway

UNASKED = [(b"live-unasked", b"true")]


def served(meanwhile):
    """The paths that reach the application, of which /slow stays until `meanwhile` returns."""
    paths, finish = [], threading.Event()

    def application(environ, start_response):
        paths.append(environ["PATH_INFO"])
        if environ["PATH_INFO"] == "/slow":
            finish.wait(20)
        start_response("200 OK", [])
        return []

    async def play():
        pages, requests = gateway.Gateway(application), []

        def ask(path, headers, *then):
            messages = asyncio.Queue()
            for message in ({"type": "http.request"}, *then):
                messages.put_nowait(message)
            scope = {"type": "http", "http_version": "1.1", "method": "GET", "query_string": b""}
            scope |= {"path": path, "headers": headers}
            requests.append(asyncio.create_task(pages(scope, messages.get, asyncio.Queue().put)))
            return requests[-1]

        ask("/slow", UNASKED)
        while not paths:
            await asyncio.sleep(0.001)
        await meanwhile(ask)
        paths.append("finished")
        finish.set()
        await asyncio.gather(*requests)

    with ThreadPoolExecutor(1) as thread:  # Playwright may be running a loop in this one.
        thread.submit(asyncio.run, play()).result(30)
    return paths


def test_a_roll_goes_before_the_pages_that_wait_and_one_that_has_left_is_not_drawn(monkeypatch):
    monkeypatch.setattr(gateway, "LONGEST_TURN", 60)

    async def meanwhile(ask):
        ask("/left", UNASKED, {"type": "http.disconnect"})
        ask("/next", UNASKED)
        await ask("/roll", [])

    assert served(meanwhile) == ["/slow", "/roll", "finished", "/next"]


def test_a_slow_page_loses_its_turn(monkeypatch):
    monkeypatch.setattr(gateway, "LONGEST_TURN", 0.01)
    assert served(lambda ask: ask("/next", UNASKED)) == ["/slow", "/next", "finished"]
