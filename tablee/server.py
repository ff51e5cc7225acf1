"""Run the server, and tell the person at the console where to find it."""

import asyncio
import socket

import segno
import uvicorn
from django.conf import settings
from django.db import connections
from uvicorn.supervisors import Multiprocess

from accounts.setup import setup_path
from tablee.console import words
from tablee.options import allow_many_sockets

SECONDS_TO_FINISH = 0.5
SECONDS_FOR_A_WORKER_TO_FINISH = 5
LARGEST_SOCKET_MESSAGE = 1024  # From a page, which has nothing to say.


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn would wait for a stalled upload for as long as it lasts.
        asyncio.get_running_loop().call_later(SECONDS_TO_FINISH, self.hang_up)
        await super().shutdown(sockets)

    def hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def serve(listener: socket.socket, address: str, lan_urls: list[str], workers: int) -> None:
    config = uvicorn.Config(
        "tablee.asgi:application",
        workers=workers,
        lifespan="on",
        log_config=None,
        # Addresses hold invitation tokens: tablee.logs writes the routes instead.
        access_log=False,
        proxy_headers=False,  # tablee.asgi reads them.
        server_header=False,
        # Minutes pass between two rolls, and a new connection is slow on a phone.
        timeout_keep_alive=300,
        timeout_graceful_shutdown=SECONDS_FOR_A_WORKER_TO_FINISH,
        # A busy machine must not have a sound worker taken for a hung one.
        timeout_worker_healthcheck=60,
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        # Lines are short, and a compressor takes memory for each socket.
        ws_per_message_deflate=False,
    )
    allow_many_sockets()
    if workers == 1:
        config.load()
    announce(address, lan_urls)
    connections.close_all()
    if workers == 1:
        Server(config).run([listener])
    else:
        Multiprocess(config, [listener]).run()


def announce(address: str, lan_urls: list[str]) -> None:
    print(words(f"Tablée is running at {address}/", f"Tablée est ouverte sur {address}/"))
    print(words("Data folder:", "Dossier des données :"), settings.DATA_DIR)
    if lan_urls:
        print(words("\nOn the phones in the room:", "\nSur les téléphones de la pièce :"), end=" ")
        print(f"{settings.PUBLIC_URL}/")
        segno.make_qr(f"{settings.PUBLIC_URL}/").terminal(compact=True, border=2)
        if others := [url for url in lan_urls if url != settings.PUBLIC_URL]:
            print(words("This computer is also at:", "Cet ordinateur est aussi sur :"), *others)
    if path := setup_path():
        print(
            words(
                "\nCreate the administrator's account with this link, which works once:",
                "\nCréez le compte d'administration avec ce lien, valable une seule fois :",
            )
        )
        print(f"  {address}{path}")
    print(words("\nPress Ctrl-C to stop.", "\nAppuyez sur Ctrl-C pour arrêter."), flush=True)
