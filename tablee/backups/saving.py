"""Taking a backup while people play."""

from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from django.utils import timezone

from tablee.backups import archive, database, tables, uploads
from tablee.backups.archive import Manifest


class Saved(NamedTuple):
    path: Path
    lost: set[str]  # Files that rows name and that the storage did not have.


def back_up(path: Path) -> Saved:
    with archive.creating(path) as file:
        lost = _save_one_moment(file)
        uploads.save(file, list(uploads.in_storage()))  # Those that no row names, to be safe.
    return Saved(path, lost)


def _save_one_moment(file: ZipFile) -> set[str]:
    """The rows, with every file that they name.

    A picture may be replaced between the snapshot and its copy. A new snapshot then no longer
    names it, and has only the newest files left to copy. One that is still named was lost before.
    """
    missed: set[str] = set()
    while True:
        with database.snapshot():
            made_at, missing = timezone.now(), uploads.save(file, uploads.in_use())
            if missing <= missed:
                migrations = database.applied_migrations()
                manifest = Manifest(
                    made_at=made_at, migrations=migrations, tables=tables.save(file)
                )
                file.writestr(archive.MANIFEST, manifest.model_dump_json(indent=1))
                return missing
        missed |= missing
