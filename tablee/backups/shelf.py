"""The folder of the backups that Tablée takes by itself, named by their occasion and time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from filelock import FileLock

from tablee.backups import archive
from tablee.backups.saving import back_up

DAILY, BEFORE_UPGRADE, BEFORE_RESTORE = "daily", "before-upgrade", "before-restore"


def stamp() -> str:
    return f"{timezone.now():%Y-%m-%d-%H%M%S-%f}"[:-3]


@contextmanager
def opened() -> Iterator[Path]:
    """The folder, for this process alone, and rid of what a killed one left half-written."""
    folder: Path = settings.BACKUP_DIR
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder / ".lock", is_singleton=True):
        for occasion in (DAILY, BEFORE_UPGRADE, BEFORE_RESTORE):
            for leftover in folder.glob(f"{occasion}-*{archive.PARTIAL}"):
                leftover.unlink()
        yield folder


def taken(occasion: str) -> list[Path]:
    """Oldest first."""
    return sorted(settings.BACKUP_DIR.glob(f"{occasion}-????-??-??-??????-???.zip"))


def take(occasion: str, keep: int | None = None) -> Path:
    """With `keep`, older ones make way once the new one is safe.

    One that holds the same data goes first, so that idle days push out nothing of value.
    """
    with opened() as folder:
        earlier = taken(occasion)
        path = back_up(folder / f"{occasion}-{stamp()}.zip").path
        if keep:
            if earlier and archive.hold_the_same(earlier[-1], path):
                earlier.pop().unlink()
            for old in earlier[::-1][keep - 1 :]:
                old.unlink()
    return path
