"""A real socket, as an open page holds one."""

from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks.visitor import Unexpected, Visitor


def open_screen(member: Visitor, campaign: str, language: str) -> ClientConnection:
    host = f"{member.connection.host}:{member.connection.port}"
    return connect(
        f"ws://{host}{campaign}socket/{language}/",
        origin=Origin(f"http://{host}"),
        additional_headers={"Cookie": member.cookie_header},
        proxy=None,
    )


def wait_for_line(screen: ClientConnection, entry_id: str) -> None:
    try:
        while f'entry-{entry_id}\\"' not in str(screen.recv(timeout=10)):
            pass  # A heartbeat.
    except TimeoutError:
        raise Unexpected("a roll did not reach a screen") from None
