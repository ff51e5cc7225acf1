"""A storage with no paths, as an object store is: rows of a SQLite file."""

import sqlite3
from contextlib import closing

from django.core.files.base import ContentFile
from django.core.files.storage import Storage


class Bucket(Storage):
    def __init__(self, bucket):
        self.bucket = bucket
        self.sql("CREATE TABLE IF NOT EXISTS objects (name PRIMARY KEY, content)")

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.bucket, isolation_level=None)) as connection:
            return connection.execute(statement, values).fetchall()

    def _save(self, name, content):
        self.sql("INSERT INTO objects VALUES (?, ?)", name, b"".join(content.chunks()))
        return name

    def _open(self, name, mode="rb"):
        for (content,) in self.sql("SELECT content FROM objects WHERE name = ?", name):
            return ContentFile(content, name)
        raise FileNotFoundError(name)

    def exists(self, name):
        return bool(self.sql("SELECT 1 FROM objects WHERE name = ?", name))

    def size(self, name):
        return self.open(name).size

    def delete(self, name):
        self.sql("DELETE FROM objects WHERE name = ?", name)
