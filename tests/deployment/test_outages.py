import errno
import logging
import sqlite3

import psycopg.errors
import pytest
from django import db
from django.db import connection

from tablee.cache import SharedCache
from tests.site import free_port
from tests.startup.test_health_and_logs import TOKEN, console  # noqa: F401

AWAY, FULL = "cannot reach its database", "disk is full"


def wrapped(cause):
    error = db.OperationalError(str(cause))
    error.__cause__ = cause
    return error


def from_sqlite(*statements):
    with pytest.raises(sqlite3.OperationalError) as raised:
        sqlite3.connect(":memory:").executescript(";".join(statements))
    return wrapped(raised.value)


def failing(error):
    def fail(*query):
        raise error

    return connection.execute_wrapper(fail)


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (wrapped(psycopg.OperationalError("refused")), 503, AWAY),
        (wrapped(psycopg.errors.AdminShutdown()), 503, AWAY),
        (wrapped(psycopg.errors.DiskFull()), 503, FULL),
        (from_sqlite("PRAGMA max_page_count = 1", "CREATE TABLE t (c)"), 503, FULL),
        (OSError(errno.ENOSPC, "No space left on device"), 503, FULL),
        (wrapped(psycopg.errors.DeadlockDetected()), 500, "The server fumbled"),
        (from_sqlite("SELECT nothing_at_all"), 500, "The server fumbled"),
        (PermissionError(), 500, "The server fumbled"),
    ],
)
def test_an_outage_is_explained_and_a_bug_is_not_passed_off_as_one(cast, error, status, said):
    cast.gm.raise_request_exception = False
    with failing(error):
        page, action = cast.gm.get("/"), cast.gm.act(f"/campaigns/{cast.campaign.pk}/dice/")
    assert (page.status_code, action.status_code) == (status, status)
    assert said in page.text and said in action.text
    assert ("Outage" in action.headers) == ("<html" not in action.text) == (status == 503)


def test_an_outage_is_explained_in_the_readers_language(cast):
    cast.gm.raise_request_exception = False
    with failing(wrapped(psycopg.OperationalError())):
        page = cast.gm.get("/", headers={"Accept-Language": "fr"})
    assert "ne peut pas joindre sa base de données" in page.text


@pytest.mark.parametrize("path", ["/join/{}/", "/shared/{}/", "/accounts/reset/MQ/{}/"])
def test_an_outage_is_logged_in_one_line_and_no_line_holds_a_token(client, db, console, path):  # noqa: F811
    client.raise_request_exception = False
    with console.at_level(logging.INFO, "tablee.requests"):
        with failing(wrapped(psycopg.OperationalError("connection refused"))):
            client.get(path.format(TOKEN))
        client.post(path.format(TOKEN))
    assert f"Unavailable: {path.format('<token>')}: connection refused\n" in console.text
    assert "token>/ 503" in console.text
    assert TOKEN not in console.text and "Traceback" not in console.text


def test_limits_are_counted_in_memory_while_redis_is_away(monkeypatch):
    monkeypatch.setattr(SharedCache, "next_attempt", 0)
    cache = SharedCache(f"redis://127.0.0.1:{free_port()}", {})
    assert [cache.add("rolls", 1), cache.add("rolls", 1), cache.incr("rolls")] == [True, False, 2]
