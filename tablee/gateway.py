"""Hands HTTP requests to Django's threads, but only once they have wholly arrived.

Otherwise a few stalled uploads would hold every thread, and then be saved truncated.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import Receive, Send
from django.core.handlers.asgi import ASGIRequest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from pages import limits
from play.transfer import ticket
from play.transfer.format import LARGEST_FILE
from tablee import outages

THREADS = 8
UNASKED_AT_ONCE = 1
MEGABYTE = 1024 * 1024
LARGEST_BODY = 16 * MEGABYTE
SMALL_BODY = 64 * 1024
MOST_ARRIVING = 256 * MEGABYTE  # From one address.
LONGEST_TURN = 0.25
LONGEST_SILENCE = 30.0
LONGEST_UPLOAD = 600.0

logger = logging.getLogger(__name__)


class TooLarge(Exception):
    pass


class TooMany(Exception):
    pass


class Gateway:
    def __init__(self, django: Any) -> None:
        def with_body(environ: Any, start_response: Any) -> Any:
            # A chunked request has no length of its own, and Django would read it as empty.
            body = environ["wsgi.input"] = environ["asgi.scope"]["body"]
            environ["CONTENT_LENGTH"] = str(body.tell())
            body.seek(0)
            return django(environ, start_response)

        self.threads = WSGIMiddleware(with_body, workers=THREADS)
        # One blow has a whole table fetch its pages. They take turns, or the next roll would
        # share the interpreter with all of them.
        self.turn = asyncio.Semaphore(UNASKED_AT_ONCE)
        self.arriving: Counter[tuple[str, int]] = Counter()

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        largest = largest_body(scope)
        with ExitStack() as stack, SpooledTemporaryFile(max_size=MEGABYTE) as body:
            try:
                stack.enter_context(self.room_for(scope, largest))
                complete = await read_into(body, receive, largest)
            except TooLarge:
                await refuse(scope, send, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            except TooMany:
                await refuse(scope, send, HTTPStatus.TOO_MANY_REQUESTS)
            except TimeoutError:
                await refuse(scope, send, HTTPStatus.REQUEST_TIMEOUT)
            except OSError as error:  # A large body goes to a temporary file.
                logger.error("An upload could not be kept: %s", error)
                await refuse(scope, send, HTTPStatus.SERVICE_UNAVAILABLE)
            else:
                if complete:
                    scope["body"] = body
                    await self.hand_over(scope, receive, send)

    @contextmanager
    def room_for(self, scope: Any, largest: int) -> Iterator[None]:
        """Bodies are on the disk before anyone is recognised, and one sender must not fill it."""
        headers = dict(scope["headers"])
        is_chunked = b"transfer-encoding" in headers
        size = largest if is_chunked else int(headers.get(b"content-length", 0))
        if size > largest:
            raise TooLarge
        if size <= SMALL_BODY:
            yield
            return
        # An import is counted apart, so that it holds up no portrait from the same room.
        sender = limits.subscriber((scope.get("client") or [""])[0]), largest
        if self.arriving[sender] >= MOST_ARRIVING:
            raise TooMany
        self.arriving[sender] += size
        try:
            yield
        finally:
            self.arriving -= Counter({sender: size})

    async def hand_over(self, scope: Any, receive: Receive, send: Send) -> None:
        if b"live-unasked" not in dict(scope["headers"]):
            return await self.threads(scope, receive, send)
        await self.turn.acquire()
        with ExitStack() as turn:
            turn.callback(self.turn.release)
            # Neither a slow page nor a reader who has stalled keeps the others waiting for long.
            turn.callback(asyncio.get_running_loop().call_later(LONGEST_TURN, turn.close).cancel)
            if not await has_left(receive):
                await self.threads(scope, receive, send)


async def has_left(receive: Receive) -> bool:
    """Once the body is read, the only message still to come is that the client is gone."""
    with suppress(TimeoutError):
        async with asyncio.timeout(0):
            return (await receive())["type"] == "http.disconnect"
    return False


def largest_body(scope: Any) -> int:
    """Only a signed-in person's import may be larger than usual. The rest is for its form."""
    cookies = dict(scope["headers"]).get(b"cookie", b"")
    is_import = ticket.allows_large_upload(scope["path"], cookies.decode("latin-1"))
    return LARGEST_FILE + SMALL_BODY if is_import else LARGEST_BODY


async def read_into(body: IO[bytes], receive: Receive, largest: int) -> bool:
    """Read the request's body. False if the client left before its end."""
    now = asyncio.get_running_loop().time
    deadline = now() + LONGEST_UPLOAD * (1 if largest == LARGEST_BODY else 6)
    while True:
        async with asyncio.timeout_at(min(deadline, now() + LONGEST_SILENCE)):
            message = await receive()
        if message["type"] != "http.request":
            return False
        body.write(message.get("body", b""))
        if body.tell() > largest:
            raise TooLarge
        if not message.get("more_body"):
            body.flush()
            return True


async def refuse(scope: Any, send: Send, status: HTTPStatus) -> None:
    headers, kind = [], b"text/plain"
    with translation.override(translation.get_language_from_request(ASGIRequest(scope, BytesIO()))):
        if status == HTTPStatus.REQUEST_TIMEOUT:
            text = _("Sending took too long, and nothing was saved. Go back and try again.")
            headers.append((b"connection", b"close"))
        elif status == HTTPStatus.TOO_MANY_REQUESTS:
            text = str(limits.TooOften(limits.AT_ONCE, limits.AT_ONCE.seconds))
            headers.append((b"retry-after", b"%d" % limits.AT_ONCE.seconds))
        elif status == HTTPStatus.SERVICE_UNAVAILABLE:
            text = str(outages.DISK_FULL)
            headers += [(name.encode(), value.encode()) for name, value in outages.HEADERS.items()]
        else:
            # The connection stays open: a browser reads no answer until it has sent everything.
            text = _(
                "This is larger than the limit of %(size)d MB, and nothing was saved. "
                "Go back and choose a smaller file."
            ) % {"size": largest_body(scope) // MEGABYTE}
        if b"text/html" in dict(scope["headers"]).get(b"accept", b""):
            text, kind = render_to_string("413.html", {"text": text}), b"text/html"
    headers.append((b"content-type", kind + b"; charset=utf-8"))
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
