from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from django.db import connection, transaction


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the database as it was at the first, and holds up no writer."""
    if connection.in_atomic_block:  # The caller's own transaction decides.
        yield
    elif connection.vendor == "sqlite":
        connection.ensure_connection()  # Connecting sets the mode.
        sqlite = cast(Any, connection)
        # The usual IMMEDIATE would take the write lock.
        usual, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
        try:
            with transaction.atomic():
                yield
        finally:
            sqlite.transaction_mode = usual
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
