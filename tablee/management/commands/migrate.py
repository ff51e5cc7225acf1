from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import migrate
from django.db import connection

from tablee.backups import database, locks, upgrade
from tablee.backups.problems import explained
from tablee.console import words


class Command(migrate.Command):
    """Django's, but it refuses newer data, backs up first, and is all or nothing."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--no-backup", dest="backup", action="store_false", help="Do not back up first."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        failure = words("The data was left as it was", "Les données sont restées telles quelles")
        with explained(failure), locks.changing_tables():
            upgrade.refuse_newer_data()
            # A named migration may be one to go back to.
            if options["backup"] and (options["migration_name"] or upgrade.is_behind()):
                upgrade.back_up_first()
            with database.all_or_nothing():
                super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        if action.endswith("apply_success") and not database.is_sqlite():
            # PostgreSQL alters no table whose rows still wait for their deferred checks.
            connection.check_constraints()
        super().migration_progress_callback(action, migration, fake)
