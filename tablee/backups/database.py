"""The database as it is, whichever version wrote it. No model is used here."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder

ACCOUNTS = "accounts_user"
MIGRATIONS = "django_migrations"


def is_sqlite() -> bool:
    return connection.vendor == "sqlite"


def quote(name: str) -> str:
    return connection.ops.quote_name(name)


def ask(sql: str, *values: Any) -> Any:
    """Run a statement. Gives the first value of its first row, if it has one."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values or None)
        row = cursor.fetchone() if cursor.description else None
    return row[0] if row else None


def applied_migrations() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def table_names() -> list[str]:
    """Tablée's own: the database may hold an extension's, or another program's."""
    prefixes = ("django_", *{f"{app}_" for app, _name in applied_migrations()})
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def has_data() -> bool:
    """Nothing is made in Tablée without an account."""
    return ACCOUNTS in table_names() and bool(ask(f"SELECT 1 FROM {ACCOUNTS} LIMIT 1"))


@contextmanager
def snapshot() -> Iterator[None]:
    """Inside it every read sees one moment, and no writer waits."""
    if is_sqlite():
        # Not `atomic`, which takes the write lock.
        ask("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.connection.rollback()
    else:
        with transaction.atomic():
            ask("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            without_time_limits()
            # Before any read fixes the moment: a table remade after it would look empty.
            ask(f"LOCK {MIGRATIONS} IN ACCESS SHARE MODE")
            yield


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """One transaction in which tables can be dropped, made and migrated."""
    # SQLite's schema editor needs foreign keys off, which it cannot ask for in a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if not is_sqlite():
            without_time_limits()
            if MigrationRecorder(connection).has_table():
                ask(f"LOCK {MIGRATIONS}")  # Snapshots come wholly before this, or wholly after.
        yield


def without_time_limits() -> None:
    """PostgreSQL may have some that suit a request. This lifts them for one transaction."""
    for limit in ("statement", "lock", "idle_in_transaction_session"):
        ask(f"SET LOCAL {limit}_timeout = 0")


def last_id(table: str) -> int | None:
    found: int | None
    if is_sqlite():
        found = ask("SELECT seq FROM sqlite_sequence WHERE name = %s", table)
    else:
        found = ask("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))", table)
    return found or None


def set_last_id(table: str, value: int) -> None:
    if is_sqlite():
        ask("DELETE FROM sqlite_sequence WHERE name = %s", table)
        ask("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", table, value)
    else:
        ask("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", table, value)
