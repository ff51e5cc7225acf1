"""What the server runs. Each kind of connection is routed to its handler here."""

import asyncio

from a2wsgi.asgi_typing import Receive, Scope, Send

from tablee import wsgi  # It sets Django up, which the next import needs.

# isort: split
from play.live import hub, sockets
from tablee.gateway import Gateway

pages = Gateway(wsgi.application)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    hub.loop = asyncio.get_running_loop()
    if scope["type"] == "http":
        await pages(scope, receive, send)
    elif scope["type"] == "websocket":
        await sockets.application(scope, receive, send)
