"""Uploaded files, in whichever storage is the default.

A file has a name of its own and never changes. It is written before the row that names it is
committed, and deleted after that row's removal is.
"""

import posixpath
import shutil
from collections.abc import Collection, Iterator
from contextlib import suppress
from zipfile import ZipFile, ZipInfo

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import connection

from tablee.backups import database
from tablee.backups.archive import PARTIAL
from tablee.backups.progress import Progress
from tablee.console import words

FOLDER = "uploads/"
# The columns that hold a file's name.
NAMED_IN = {
    "accounts_upload": ["name"],
    "journal_handout": ["full", "preview"],
    "sheets_character": ["portrait"],
}


def in_use() -> set[str]:
    names: set[str] = set()
    with connection.cursor() as cursor:
        for table in NAMED_IN.keys() & database.table_names():
            for column in NAMED_IN[table]:
                cursor.execute(f"SELECT {database.quote(column)} FROM {table}")
                names.update(name for (name,) in cursor if name)
    return names


def in_storage(folder: str = "") -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    # No upload has made the folder yet; or the storage cannot list, which is its right.
    except FileNotFoundError, NotImplementedError:
        return
    # A backup being written among them would copy itself without end.
    yield from (posixpath.join(folder, name) for name in files if not name.endswith(PARTIAL))
    for name in folders:
        yield from in_storage(posixpath.join(folder, name))


def in_archive(archive: ZipFile) -> set[str]:
    return {name.removeprefix(FOLDER) for name in archive.namelist() if name.startswith(FOLDER)}


def save(archive: ZipFile, names: Collection[str]) -> set[str]:
    """Add those that the archive lacks. Gives the ones that the storage does not have."""
    wanted, missing = sorted(set(names) - in_archive(archive)), set()
    progress = Progress(words("Files saved:", "Fichiers sauvegardés :"), len(wanted))
    for name in wanted:
        try:
            source = default_storage.open(name)
        except FileNotFoundError:
            missing.add(name)
            continue
        # A bare ZipInfo is not compressed, and pictures are already.
        with source, archive.open(ZipInfo(FOLDER + name), "w", force_zip64=True) as member:
            shutil.copyfileobj(source, member)
        progress.step()
    return missing


def load(archive: ZipFile, added: list[str]) -> None:
    """Put the archive's files beside those in use, noting in `added` each new name."""
    names = sorted(in_archive(archive))
    progress = Progress(words("Files restored:", "Fichiers restaurés :"), len(names))
    for name in names:
        progress.step()
        if not default_storage.exists(name):
            added.append(name)
        elif _is_intact(archive, name):
            continue
        else:
            default_storage.delete(name)
        with archive.open(FOLDER + name) as member:
            content = File(member)
            content.size = archive.getinfo(FOLDER + name).file_size
            default_storage.save(name, content)


def delete(names: Collection[str]) -> None:
    """Tidying up: a file that stays does no harm."""
    for name in names:
        with suppress(OSError):
            default_storage.delete(name)


def _is_intact(archive: ZipFile, name: str) -> bool:
    with archive.open(FOLDER + name) as saved, default_storage.open(name) as stored:
        return all(saved.read(len(chunk)) == chunk for chunk in stored.chunks()) and not saved.read(
            1
        )
