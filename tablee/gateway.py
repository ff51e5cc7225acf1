"""Hands HTTP requests to Django's threads, but only once they have wholly arrived.

Otherwise a few stalled uploads would hold every thread, and then be saved truncated.
"""

import asyncio
import logging
from http import HTTPStatus
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import Receive, Send
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from django.utils.translation import gettext as _

from tablee import outages

THREADS = 8
MEGABYTE = 1024 * 1024
LARGEST_BODY = 16 * MEGABYTE
LONGEST_SILENCE = 30.0
LONGEST_UPLOAD = 600.0

logger = logging.getLogger(__name__)


class TooLarge(Exception):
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

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(max_size=MEGABYTE) as body:
            try:
                if int(dict(scope["headers"]).get(b"content-length", 0)) > LARGEST_BODY:
                    raise TooLarge
                complete = await read_into(body, receive)
            except TooLarge:
                await refuse(scope, send, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            except TimeoutError:
                await refuse(scope, send, HTTPStatus.REQUEST_TIMEOUT)
            except OSError as error:  # A large body goes to a temporary file.
                logger.error("An upload could not be kept: %s", error)
                await refuse(scope, send, HTTPStatus.SERVICE_UNAVAILABLE)
            else:
                if complete:
                    scope["body"] = body
                    await self.threads(scope, receive, send)


async def read_into(body: IO[bytes], receive: Receive) -> bool:
    """Read the request's body. False if the client left before its end."""
    now = asyncio.get_running_loop().time
    deadline = now() + LONGEST_UPLOAD
    while True:
        async with asyncio.timeout_at(min(deadline, now() + LONGEST_SILENCE)):
            message = await receive()
        if message["type"] != "http.request":
            return False
        body.write(message.get("body", b""))
        if body.tell() > LARGEST_BODY:
            raise TooLarge
        if not message.get("more_body"):
            body.flush()
            return True


async def refuse(scope: Any, send: Send, status: HTTPStatus) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    with translation.override(translation.get_language_from_request(ASGIRequest(scope, BytesIO()))):
        if status == HTTPStatus.REQUEST_TIMEOUT:
            text = _("Sending took too long, and nothing was saved. Go back and try again.")
            headers.append((b"connection", b"close"))
        elif status == HTTPStatus.SERVICE_UNAVAILABLE:
            text = str(outages.DISK_FULL)
            headers += [(name.encode(), value.encode()) for name, value in outages.HEADERS.items()]
        else:
            # The connection stays open: a browser reads no answer until it has sent everything.
            text = _(
                "This is larger than the limit of %(size)d MB, and nothing was saved. "
                "Go back and choose a smaller file."
            ) % {"size": LARGEST_BODY // MEGABYTE}
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
