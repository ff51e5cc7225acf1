"""Who is using the data. Every lock here ends with its process, however that ends.

Lock files speak for this data folder, and PostgreSQL's advisory locks for other machines.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout

from tablee import datafolder
from tablee.backups.database import ask, is_sqlite

CHANGING, SERVING = 0x7AB1EE01, 0x7AB1EE02  # Any numbers that no other program would choose.


@contextmanager
def changing_tables() -> Iterator[None]:
    """Held to migrate or to restore. A server that is starting waits for it."""
    with datafolder.lock(settings.DATA_DIR):
        if is_sqlite():
            yield
            return
        ask("SET statement_timeout = 0; SET lock_timeout = 0")
        ask("SELECT pg_advisory_lock(%s)", CHANGING)
        session = connection.connection
        try:
            yield
        finally:
            if not session.closed:
                ask("SELECT pg_advisory_unlock(%s)", CHANGING)
                ask("RESET statement_timeout; RESET lock_timeout")


@contextmanager
def serving() -> Iterator[None]:
    with datafolder.lock(settings.DATA_DIR):
        _running_here()  # It clears away the files of servers that have ended.
        mine = FileLock(_folder() / f"{os.getpid()}.lock")
        mine.acquire()
    try:
        yield
    finally:
        mine.release()


def tell_other_machines() -> None:
    """That a server runs, for as long as this thread's connection lasts."""
    if not is_sqlite():
        ask("SELECT pg_advisory_lock_shared(%s)", SERVING)


def a_server_runs() -> bool:
    """The caller holds `changing_tables`."""
    if _running_here():
        return True
    return not (is_sqlite() or ask("SELECT pg_try_advisory_xact_lock(%s)", SERVING))


def _running_here() -> bool:
    running = False
    for path in list(_folder().glob("*.lock")):
        try:
            FileLock(path, blocking=False).acquire().lock.release()
        except Timeout:
            running = True
        else:
            path.unlink(missing_ok=True)
    return running


def _folder() -> Path:
    folder: Path = settings.DATA_DIR / ".servers"
    folder.mkdir(exist_ok=True)
    return folder
