import sys

from django.conf import settings
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from tablee import datafolder
from tablee.console import words


def migrate() -> None:
    with datafolder.lock(settings.DATA_DIR):
        try:
            executor = MigrationExecutor(connection)
        except OperationalError as error:
            sys.exit(
                words(
                    f"Tablée cannot open its database: {error}",
                    f"Tablée ne peut pas ouvrir sa base de données : {error}",
                )
            )
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
