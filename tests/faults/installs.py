"""Real installs on either database, and a way to read their rows without Tablée."""

import json
import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from functools import cache
from secrets import token_hex

import psycopg
import pytest
from django.conf import settings

from tests.faults.clients import Device
from tests.services import PostgreSQL, Redis
from tests.site import Site

DATABASES = ["sqlite", "postgresql"]


class Install(Site):
    """With `database_url`, on PostgreSQL; with `redis_url` too, in two workers."""

    def __init__(self, folder, database_url="", redis_url="", before="", **variables):
        """`before` is Python that runs ahead of each command."""
        folder.mkdir(exist_ok=True)
        self.database_url = database_url
        # In a process group of its own, so that one signal reaches the workers too.
        program = f"import os; os.setsid()\n{before}\nfrom tablee.cli import main; main()"
        super().__init__(
            folder,
            *(["--workers", "2"] if redis_url else []),
            command=(sys.executable, "-c", program),
            DATABASE_URL=database_url,
            REDIS_URL=redis_url,
            **{"TABLEE_DAILY_BACKUPS": "off", **variables},
        )

        if not (self.data / "static").exists():
            # Compressing the assets anew would take each install seconds.
            for built in (built_assets(), *settings.LOCALE_PATHS):
                shutil.copytree(built, self.data / built.name)

    def seed(self):
        printed = self.run("shell", "-v0", "-c", "from tests.faults.seed import seed; seed()")
        self.cast = json.loads(printed.stdout)
        self.campaign = f"/campaigns/{self.cast['campaign']}/"
        self.heroes = [int(pk) for pk in self.cast["heroes"]]
        return self

    def gm(self):
        return Device(self.port, *self.cast["gm"])

    def player_of(self, hero):
        return Device(self.port, *self.cast["heroes"][str(hero)])

    def kill(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def connect(self):
        if self.database_url:
            return psycopg.connect(self.database_url, autocommit=True)
        return sqlite3.connect(self.data / "tablee.sqlite3", timeout=60, isolation_level=None)

    def sql(self, statement):
        with closing(self.connect()) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def stat(self, key):
        return dict(self.sql(f"SELECT character_id, value FROM sheets_stat WHERE key = '{key}'"))

    def contents(self):
        """Each table's rows as sorted lists of plain dictionaries, alike on both databases."""
        listing = (
            "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
            if self.database_url
            else "SELECT name FROM sqlite_master WHERE type = 'table'"
        )
        tables = {}
        with closing(self.connect()) as connection:
            for (name,) in connection.execute(listing).fetchall():
                if name not in ("django_migrations", "sqlite_sequence"):
                    cursor = connection.execute(f'SELECT * FROM "{name}"')
                    tables[name] = plain_rows([c[0] for c in cursor.description], cursor)
        return tables

    def files(self):
        root = self.data / "uploads"
        found = (path for path in root.rglob("*") if path.is_file())
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in found}


@cache
def built_assets():
    # Not the tests' own folder, whose pages would then link to hashed names.
    folder = settings.DATA_DIR / "built"
    folder.mkdir()
    Site(folder).run("shell", "-c", "import tablee.wsgi")
    return folder / "data" / "static"


def plain_rows(columns, rows):
    found = [dict(zip(columns, map(plain, row), strict=True)) for row in rows]
    return sorted(found, key=lambda row: json.dumps(row, sort_keys=True))


def plain(value):
    """SQLite gives JSON and dates as text, and booleans as numbers."""
    if isinstance(value, str) and value[:1] in ("{", "["):
        return json.loads(value)
    if isinstance(value, str) and value[:2] == "20" and value[13:14] == ":":
        value = datetime.fromisoformat(value)
    if isinstance(value, datetime):
        return (value if value.tzinfo else value.replace(tzinfo=UTC)).timestamp()
    return int(value) if isinstance(value, bool) else value


def running(service):
    with service() as started:
        yield started


@pytest.fixture(scope="package")
def own_postgresql():
    yield from running(PostgreSQL)


@pytest.fixture(scope="package")
def own_redis():
    yield from running(Redis)


@pytest.fixture
def install(request, tmp_path):
    """Makes an empty install on the named database."""
    if os.name != "posix":
        pytest.skip("these tests kill process groups")

    def make(database, workers=False, **options):
        name, urls = f"t{token_hex(4)}", {}
        if database == "postgresql":
            urls["database_url"] = request.getfixturevalue("own_postgresql").new_database(name)
            if workers:
                urls["redis_url"] = request.getfixturevalue("own_redis").url()
        return Install(tmp_path / name, **urls, **options)

    return make
