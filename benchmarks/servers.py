"""The floor and Tablée, each in its own process, with their databases side by side."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.visitor import Unexpected

TABLEE = [sys.executable, "-m", "tablee"]
PASSWORD = "une longue phrase de passe"


@contextmanager
def floor_server(folder: Path) -> Iterator[int]:
    port = free_port()
    command = [sys.executable, str(Path(__file__).with_name("floor.py")), str(port), str(folder)]
    with running(command, port, folder):
        yield port


def environment(folder: Path) -> dict[str, str]:
    """The caller's own configuration is left out: the benchmark must not write to real data."""
    ours = ("TABLEE_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    off = dict.fromkeys(["TABLEE_RATE_LIMITS", "TABLEE_DAILY_BACKUPS"], "off")
    return {**kept, **off, "TABLEE_DATA_DIR": str(folder / "data")}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running(command: list[str], port: int, folder: Path, **variables: str) -> Iterator[int]:
    """Gives the id of the process."""
    with subprocess.Popen(
        command, env=environment(folder) | variables, stdout=subprocess.DEVNULL
    ) as server:
        try:
            deadline = time.monotonic() + 60
            while not listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise Unexpected(f"{' '.join(command)} did not start")
                time.sleep(0.1)
            yield server.pid
        finally:
            server.terminate()


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
