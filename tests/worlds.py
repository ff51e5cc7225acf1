from contextlib import contextmanager

from django.db import connection, transaction

SEQUENCES = "SELECT sequencename, last_value FROM pg_sequences"


@contextmanager
def passing_world():
    """What happens inside is undone, ids included, which PostgreSQL's rollback leaves spent."""
    with connection.cursor() as cursor:
        counters = cursor.execute(SEQUENCES).fetchall() if connection.vendor == "postgresql" else []
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    with connection.cursor() as cursor:
        for name, last in counters:
            cursor.execute("SELECT setval(%s, %s, %s)", [name, last or 1, last is not None])
