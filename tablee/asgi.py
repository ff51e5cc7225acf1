"""What each server process runs. Each kind of connection is routed to its handler here."""

import asyncio
import gc
import multiprocessing
import signal
import sys
from threading import Thread
from typing import Any

from django.conf import settings
from django.urls import get_resolver
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tablee import wsgi  # It sets Django up, which the next import needs.

# isort: split
from play.live import hub, sockets
from tablee.gateway import Gateway
lazy from play.live.relay import Relay  # Slow to load, and most sites do without it.

pages = Gateway(wsgi.application)
# Import every view now: a fault shows here, and the first visitor does not wait.
get_resolver().check()


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "http" and settings.SECURE_SSL_REDIRECT:
        # TLS ends at the proxy. Unless a trusted one says otherwise, the visitor used it:
        # to doubt that would be to redirect them for ever.
        scope["scheme"] = "https"
    await behind_proxies(scope, receive, send)


async def route(scope: Any, receive: Any, send: Any) -> None:
    handlers = {"http": pages, "websocket": sockets.application, "lifespan": lifespan}
    await handlers[scope["type"]](scope, receive, send)


behind_proxies = ProxyHeadersMiddleware(route, settings.TRUSTED_PROXIES)


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    hub.loop = asyncio.get_running_loop()
    tasks = []
    if settings.REDIS_URL:
        tasks.append(asyncio.create_task(Relay(settings.REDIS_URL).run()))
    Thread(target=end_with_supervisor, daemon=True).start()
    # What is loaded by now lives for ever: spare the collector from walking it during requests.
    gc.freeze()
    # With 2,000 sockets a full collection stops everything for half a second, and finds little.
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    # A thread gives up the interpreter at each query, and would wait 5 ms to have it back.
    sys.setswitchinterval(0.0005)
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in tasks:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})


def end_with_supervisor() -> None:
    """A worker that outlived it would keep the port from the next start."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)
