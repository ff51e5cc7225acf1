"""The data folder's own files, which several processes may want to make at once."""

import hashlib
import secrets
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock


def lock(folder: Path) -> FileLock:
    return FileLock(folder / ".lock", is_singleton=True)


def secret_key(folder: Path) -> str:
    """The install's key, made on first use and readable by its owner alone."""
    path = folder / "secret-key"
    with lock(folder):
        path.touch(mode=0o600)
        if not path.read_text().strip():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()


def build_when_changed(target: Path, sources: Iterable[Path], build: Callable[[], object]) -> None:
    """Call `build` unless the `target` folder was fully built from these very sources."""
    digest = hashlib.sha256()
    for source in sorted(sources):
        digest.update(bytes(source) + source.read_bytes())
    stamp = target / ".built-from"
    with lock(target.parent):
        if stamp.exists() and stamp.read_text() == digest.hexdigest():
            return
        target.mkdir(exist_ok=True)
        stamp.unlink(missing_ok=True)
        build()
        stamp.write_text(digest.hexdigest())
