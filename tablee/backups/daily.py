"""The day's backup, while the server runs."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import Error, close_old_connections
from django.utils import timezone

from tablee.backups import database, locks, shelf
from tablee.console import words

SECONDS_BETWEEN_LOOKS = 60.0
LOOKS_SKIPPED_AFTER_FAILURE = 60

logger = logging.getLogger(__name__)


@contextmanager
def while_serving() -> Iterator[None]:
    """For the server's first process: no restore happens meanwhile, and each day is backed up."""
    stopping = threading.Event()
    with locks.serving():
        threading.Thread(target=_keep_watch, args=[stopping], name="backups", daemon=True).start()
        try:
            yield
        finally:
            stopping.set()


def is_due() -> bool:
    today = f"{shelf.DAILY}-{timezone.now():%Y-%m-%d}"
    done = any(path.name.startswith(today) for path in shelf.taken(shelf.DAILY))
    return settings.DAILY_BACKUPS > 0 and not done and database.has_data()


def take_if_due() -> Path | None:
    with shelf.opened():
        return shelf.take(shelf.DAILY, keep=settings.DAILY_BACKUPS) if is_due() else None


def _keep_watch(stopping: threading.Event) -> None:
    wait = 1  # In looks. The first minute is for those who are opening their sheets.
    while True:
        try:
            close_old_connections()  # One that a restart of the database has cut.
            locks.tell_other_machines()
            if wait <= 0 and is_due() and not _back_up_apart():
                wait = LOOKS_SKIPPED_AFTER_FAILURE
        except (Error, OSError) as error:
            _log_failure(error)
        if stopping.wait(SECONDS_BETWEEN_LOOKS):
            return
        wait -= 1


def _back_up_apart() -> bool:
    """In a process of its own, since a thread would take turns with the requests."""
    command = [sys.executable, "-P", "-m", "tablee", "backup", "--daily"]
    # With this process's modules, whatever the current directory holds.
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(command, env=variables, capture_output=True, errors="replace")
    if done.returncode:
        _log_failure(done.stderr.strip() or done.returncode)
    return not done.returncode


def _log_failure(reason: object) -> None:
    logger.error(words("Daily backup: %s", "Sauvegarde du jour : %s"), reason)
