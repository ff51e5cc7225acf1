import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablee import gateway

MEGABYTE = 1024 * 1024


def part(body, more=True):
    return {"type": "http.request", "body": body, "more_body": more}


def deliver(messages, headers=(), pause=0):
    """The statuses answered and the bodies that reached the application. Then silence."""
    bodies, statuses = [], []
    waiting = iter(messages)

    def application(environ, start_response):
        bodies.append(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
        start_response("200 OK", [])
        return []

    async def receive():
        await asyncio.sleep(pause)
        return next(waiting, None) or await asyncio.Future()

    async def send(message):
        if "status" in message:
            statuses.append(message["status"])

    scope = {
        "type": "http",
        "http_version": "1.1",
        "method": "POST",
        "path": "/",
        "query_string": b"",
        "headers": list(headers),
    }
    # In a thread, because Playwright may already be running a loop in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, gateway.Gateway(application)(scope, receive, send)).result(20)
    return statuses, bodies


def test_a_thirteen_megabyte_body_sent_in_parts_arrives_whole():
    parts = [bytes([number]) * MEGABYTE for number in range(13)]
    assert deliver([*map(part, parts), part(b"", more=False)]) == ([200], [b"".join(parts)])


def test_a_body_cut_short_never_reaches_the_application():
    assert deliver([part(b"story=Once upon a"), {"type": "http.disconnect"}]) == ([], [])


def test_an_announced_excess_is_refused_before_it_is_read():
    assert deliver([], [(b"content-length", b"%d" % (16 * MEGABYTE + 1))]) == ([413], [])


def test_an_unannounced_excess_is_refused_too():
    assert deliver([part(bytes(MEGABYTE))] * 17) == ([413], [])


@pytest.mark.parametrize(
    ("limit", "messages"),
    [
        ("LONGEST_SILENCE", [part(b"a")]),
        ("LONGEST_UPLOAD", [part(b"a")] * 50 + [part(b"", more=False)]),
    ],
)
def test_a_silent_or_trickling_upload_is_given_up(monkeypatch, limit, messages):
    monkeypatch.setattr(gateway, limit, 0.05)
    assert deliver(messages, pause=0.01) == ([408], [])
