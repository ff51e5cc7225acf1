"""Rows as lines of JSON, in a form that reads the same from SQLite and from PostgreSQL."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from io import TextIOWrapper
from itertools import islice
from typing import Any
from zipfile import ZipFile

from django.db import connection, models

from tablee.backups import database
from tablee.backups.archive import Table
from tablee.backups.database import ask, quote
from tablee.backups.progress import Progress
from tablee.console import words

ROWS_AT_ONCE = 200
# Both databases take these as JSON gives them. A JSON field travels as its text.
PLAIN_FIELDS = (
    models.BooleanField,
    models.CharField,
    models.IntegerField,
    models.JSONField,
    models.TextField,
)


def save(archive: ZipFile) -> dict[str, Table]:
    """The caller holds a snapshot."""
    names = [name for name in database.table_names() if name != database.MIGRATIONS]
    tables = {name: _describe(name) for name in names}
    total = sum(table.rows for table in tables.values())
    progress = Progress(words("Rows saved:", "Lignes sauvegardées :"), total)
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_text).encode
    for name, table in tables.items():
        with (
            archive.open(_member(name), "w", force_zip64=True) as member,
            connection.chunked_cursor() as cursor,
        ):
            columns = ", ".join(map(quote, table.columns))
            cursor.execute(f"SELECT {columns} FROM {quote(name)} ORDER BY 1")
            while rows := cursor.fetchmany(ROWS_AT_ONCE):
                member.write("".join(f"{encode(row)}\n" for row in rows).encode())
                progress.step(len(rows))
    return tables


def load(archive: ZipFile, model: type[models.Model], table: Table, progress: Progress) -> None:
    """Fill the empty table of a model, which is the model of the backup's own time."""
    name = model._meta.db_table
    fields = {field.column: field for field in model._meta.concrete_fields}
    readers = [(i, read) for i, c in enumerate(table.columns) if (read := _reader(fields[c]))]

    def rows(lines: Iterable[str]) -> Iterator[list[Any]]:
        for line in lines:
            row = json.loads(line)
            for index, read in readers:
                row[index] = read(row[index])
            yield row
            progress.step()

    into = f"{quote(name)} ({', '.join(map(quote, table.columns))})"
    with (
        TextIOWrapper(archive.open(_member(name)), "utf-8") as lines,
        connection.cursor() as cursor,
    ):
        if database.is_sqlite():
            blanks = ", ".join(["%s"] * len(table.columns))
            # By batches, as Django keeps in memory all that an iterator gives it.
            while batch := list(rows(islice(lines, ROWS_AT_ONCE))):
                cursor.executemany(f"INSERT INTO {into} VALUES ({blanks})", batch)
        else:
            with connection.wrap_database_errors, cursor.copy(f"COPY {into} FROM STDIN") as copy:
                for row in rows(lines):
                    copy.write_row(row)
    if model._meta.auto_field:
        last = max(table.last_id or 0, ask(f"SELECT MAX(id) FROM {quote(name)}") or 0)
        if last:
            database.set_last_id(name, last)


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _describe(name: str) -> Table:
    with connection.cursor() as cursor:
        key = connection.introspection.get_primary_key_column(cursor, name)
        cursor.execute(f"SELECT * FROM {quote(name)} LIMIT 0")
        names = [column[0] for column in cursor.description]
    return Table(
        columns=sorted(names, key=lambda column: (column != key, column)),
        rows=ask(f"SELECT COUNT(*) FROM {quote(name)}"),
        last_id=database.last_id(name) if key == "id" else None,
    )


def _as_text(value: object) -> str:
    if isinstance(value, datetime):  # SQLite's are in UTC without saying so.
        return (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)).isoformat()
    return b64encode(value).decode() if isinstance(value, bytes) else str(value)


def _reader(field: models.Field[Any, Any]) -> Callable[[Any], Any] | None:
    if isinstance(field, models.ForeignKey):
        return _reader(field.target_field)
    if isinstance(field, PLAIN_FIELDS):
        return None
    return lambda value: field.get_db_prep_save(field.to_python(value), connection)
