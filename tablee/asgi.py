"""What the server runs. Each kind of connection is routed to its handler here."""

from a2wsgi.asgi_typing import Receive, Scope, Send

from tablee import wsgi
from tablee.gateway import Gateway

pages = Gateway(wsgi.application)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await pages(scope, receive, send)
    elif scope["type"] == "websocket":
        await send({"type": "websocket.close", "code": 1000})
