"""Putting a backup in the place of the data, all or nothing."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from tablee.backups import archive, database, locks, shelf, tables, upgrade, uploads
from tablee.backups.archive import Manifest
from tablee.backups.problems import Problem
from tablee.backups.progress import Progress
from tablee.console import words


@contextmanager
def checked(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    with archive.reading(path) as (file, manifest):
        if upgrade.unknown(manifest.migrations):
            raise archive.too_new(path)
        yield file, manifest


def restore(path: Path, confirm: Callable[[Manifest], None]) -> Manifest:
    """`confirm` is called if there is data to replace, and raises to leave it alone."""
    with checked(path) as (file, manifest), locks.changing_tables():
        if locks.a_server_runs():
            raise Problem(
                words(
                    "Tablée is running on this data: stop it, restore, then start it again.",
                    "Tablée tourne sur ces données : arrêtez-la, restaurez, puis relancez-la.",
                )
            )
        replaced: set[str] = set()
        if _is_damaged():
            confirm(manifest)
            _tell_kept(_set_aside())
        elif database.has_data():
            confirm(manifest)
            _tell_kept(shelf.take(shelf.BEFORE_RESTORE))
            replaced = uploads.in_use()
        # Files first and beside the old ones: on either side of the commit, every row has its own.
        added: list[str] = []
        with database.all_or_nothing():
            try:
                uploads.load(file, added)
                _replace_rows(path, file, manifest)
            except BaseException:
                uploads.delete(added)
                raise
        uploads.delete(replaced - uploads.in_archive(file))
    return manifest


def _replace_rows(path: Path, file: ZipFile, manifest: Manifest) -> None:
    """Make the tables as they were when the backup was taken, fill them, then migrate them."""
    cascade = "" if database.is_sqlite() else " CASCADE"
    for name in database.table_names():
        database.ask(f"DROP TABLE {database.quote(name)}{cascade}")
    executor = MigrationExecutor(connection)
    whole = executor.migration_plan(executor.loader.graph.leaf_nodes())
    then = [step for step in whole if (step[0].app_label, step[0].name) in manifest.migrations]
    models = executor.migrate([], plan=then).apps.get_models(include_auto_created=True)
    if not database.is_sqlite():  # Adding a foreign key has made it immediate.
        database.ask("SET CONSTRAINTS ALL DEFERRED")
    total = sum(table.rows for table in manifest.tables.values())
    progress = Progress(words("Rows restored:", "Lignes restaurées :"), total)
    for model in models:
        if model._meta.proxy:
            continue
        table = manifest.tables.get(model._meta.db_table)
        if not table or set(table.columns) != {f.column for f in model._meta.concrete_fields}:
            raise archive.altered(path)
        tables.load(file, model, table, progress)
    connection.check_constraints()
    ContentType.objects.clear_cache()
    call_command("migrate", interactive=False, verbosity=0, backup=False)


def _is_damaged() -> bool:
    if not database.is_sqlite():
        return False
    try:
        return bool(database.ask("PRAGMA quick_check(1)") != "ok")
    except DatabaseError as error:
        code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return True
        raise


def _set_aside() -> Path:
    """A damaged file cannot be backed up, so it is kept as it is."""
    connection.close()
    folder: Path = settings.BACKUP_DIR / f"damaged-{shelf.stamp()}"
    with shelf.opened():
        folder.mkdir(mode=0o700)
    # The journal first: left behind, it would be taken for the new database's.
    for suffix in ("-wal", "-shm", ""):
        if (part := Path(f"{connection.settings_dict['NAME']}{suffix}")).exists():
            shutil.move(part, folder)
    return folder


def _tell_kept(path: Path) -> None:
    print(words("The present data is kept in", "Données actuelles gardées dans"), path, flush=True)
