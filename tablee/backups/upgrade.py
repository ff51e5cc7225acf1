"""Bringing the data to this version: never backwards, and never without a backup."""

from collections.abc import Iterable

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from tablee.backups import database, locks, shelf
from tablee.backups.problems import Problem, explained
from tablee.console import words

UPGRADES_KEPT = 5


def migrate() -> None:
    """What starting does. The `migrate` command holds the precautions."""
    unreachable = words(
        "Tablée cannot open its database", "Tablée ne peut pas ouvrir sa base de données"
    )
    with explained(unreachable), locks.changing_tables():
        refuse_newer_data()
        if is_behind():
            call_command("migrate", interactive=False, verbosity=0)


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def unknown(migrations: Iterable[tuple[str, str]]) -> set[tuple[str, str]]:
    """Those that only a newer version has."""
    known = MigrationLoader(None).disk_migrations
    squashed = {name for migration in known.values() for name in migration.replaces}
    return set(migrations) - known.keys() - squashed


def refuse_newer_data() -> None:
    if newer := unknown(database.applied_migrations()):
        name = ".".join(min(newer))
        raise Problem(
            words(
                f"This data was upgraded by a newer Tablée ({name}): use that version, or "
                "restore a backup from before the upgrade.",
                f"Ces données ont été mises à jour par une version plus récente de Tablée "
                f"({name}) : utilisez-la, ou restaurez une sauvegarde antérieure.",
            )
        )


def back_up_first() -> None:
    if not database.has_data():
        return
    failure = words(
        "The data was not upgraded, because it could not be backed up first",
        "Les données n'ont pas été mises à jour, faute d'avoir pu les sauvegarder",
    )
    with explained(failure):
        path = shelf.take(shelf.BEFORE_UPGRADE, keep=UPGRADES_KEPT)
    print(words("Backup before upgrading:", "Sauvegarde avant mise à jour :"), path, flush=True)
