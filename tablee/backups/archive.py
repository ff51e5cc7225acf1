"""The backup file: a ZIP that opens with its format's number and ends with its own SHA-256."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from pydantic import BaseModel

from tablee.backups.problems import Problem
from tablee.console import words

FORMAT = 1
MARK = "tablee-backup"  # The first member. Its name shows even in a file that was cut short.
MARK_OFFSET = 30  # The length of a ZIP member's header, before its name.
MANIFEST = "manifest.json"
DIGEST_LENGTH = 64
PARTIAL = ".partial"


class Table(BaseModel):
    columns: list[str]
    rows: int
    last_id: int | None  # The last one given out, so that a deleted row's is never given again.


class Manifest(BaseModel):
    made_at: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]


@contextmanager
def creating(path: Path) -> Iterator[ZipFile]:
    """The file gets its name once it is whole and on the disk. Only its owner can read it."""
    handle, name = tempfile.mkstemp(PARTIAL, f"{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "w+b") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=2) as archive:
                archive.comment = bytes(DIGEST_LENGTH)
                archive.writestr(ZipInfo(MARK), str(FORMAT))
                yield archive
            file.write(_digest(file))
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    if os.name == "posix":  # The new name too must outlive a power cut. Windows has no such call.
        folder = os.open(path.parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)


def is_backup(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(MARK_OFFSET + len(MARK))[MARK_OFFSET:] == MARK.encode()


@contextmanager
def reading(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Opens the file only if every byte of it is as it was written."""
    if not path.exists():
        raise Problem(words(f"There is no file {path}.", f"Le fichier {path} n'existe pas."))
    if not is_backup(path):
        raise Problem(
            words(f"{path} is not a Tablée backup.", f"{path} n'est pas une sauvegarde de Tablée.")
        )
    with path.open("rb") as file:
        try:
            archive = ZipFile(file)
        except BadZipFile, NotImplementedError, ValueError:
            raise Problem(
                words(
                    f"{path} is cut short or damaged at its end: copy it again, or use another.",
                    f"{path} est tronqué ou abîmé à la fin : recopiez-le, ou prenez-en un autre.",
                )
            ) from None
        if _digest(file) != file.read():
            raise altered(path)
        try:
            if int(archive.read(MARK)) > FORMAT:
                raise too_new(path)
            manifest = Manifest.model_validate_json(archive.read(MANIFEST))
        except KeyError, ValueError:
            raise altered(path) from None
        yield archive, manifest


def altered(path: Path) -> Problem:
    return Problem(
        words(
            f"{path} was damaged or altered after it was made: use another backup.",
            f"{path} a été abîmé ou modifié depuis sa création : prenez une autre sauvegarde.",
        )
    )


def too_new(path: Path) -> Problem:
    return Problem(
        words(
            f"{path} was made by a newer Tablée: update this one, then restore it.",
            f"{path} vient d'une version plus récente de Tablée : mettez celle-ci à jour.",
        )
    )


def hold_the_same(first: Path, second: Path) -> bool:
    """Whether two backups differ only by when they were made."""

    def contents(path: Path) -> set[tuple[str, int, int]]:
        with ZipFile(path) as archive:
            members = archive.infolist()
        return {(m.filename, m.file_size, m.CRC) for m in members if m.filename != MANIFEST}

    try:
        return contents(first) == contents(second)
    except BadZipFile:
        return False


def _digest(file: IO[bytes]) -> bytes:
    """Of all that comes before the place of the digest, where it leaves the file's position."""
    left, digest = file.seek(0, os.SEEK_END) - DIGEST_LENGTH, hashlib.sha256()
    file.seek(0)
    while left > 0 and (chunk := file.read(min(left, 1 << 20))):
        digest.update(chunk)
        left -= len(chunk)
    return digest.hexdigest().encode()
