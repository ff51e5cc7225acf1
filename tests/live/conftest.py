"""Real sockets to a server in this process, which hears of what the test clients do."""

import asyncio
import json
import socket
import threading
from contextlib import ExitStack

import pytest
import uvicorn
from websockets.sync.client import connect

from campaign.changes import touch
from play.live import hub, sockets

PATIENCE = 20


@pytest.fixture
def host(transactional_db, monkeypatch):
    listener, loop = socket.create_server(("127.0.0.1", 0)), asyncio.new_event_loop()
    server = uvicorn.Server(uvicorn.Config(sockets.application, lifespan="off", log_config=None))
    thread = threading.Thread(target=loop.run_until_complete, args=[server.serve([listener])])
    monkeypatch.setattr(hub, "loop", loop)
    thread.start()
    yield f"127.0.0.1:{listener.getsockname()[1]}"
    server.should_exit = True
    thread.join()
    loop.close()


@pytest.fixture
def listen(host, cast):
    with ExitStack() as stack:

        def open_socket(person, place="", language="en", origin=f"http://{host}", campaign=None):
            cookies = "; ".join(f"{name}={each.value}" for name, each in person.cookies.items())
            path = f"{(campaign or cast.campaign).get_absolute_url()}{place}socket/{language}/"
            headers = {"Cookie": cookies}
            return stack.enter_context(
                connect(f"ws://{host}{path}", origin=origin, additional_headers=headers, proxy=None)
            )

        yield open_socket


def hear(page):
    return json.loads(page.recv(timeout=PATIENCE))


def heard_so_far(cast, *pages):
    """Each page's messages. A bare touch follows them, so that silence takes no waiting."""
    touch(cast.campaign)
    cast.visitor.get("/healthz")
    return [list(iter(lambda p=page: hear(p), {"lines": [], "refresh": True})) for page in pages]


def html_of(messages):
    return "".join(line["html"] for message in messages for line in message["lines"])
