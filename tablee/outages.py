"""Failures that are nobody's bug: the database is away, or the disk is full."""

import errno
import sqlite3
import sys

from django import db
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.views import defaults

DISK_FULL = _(
    "The server’s disk is full, so that was not saved. Tell the administrator, then try again."
)
DATABASE_AWAY = _(
    "The server cannot reach its database. Try again in a moment: nothing happens twice."
)
# app.js shows the text of an answer that has `Outage`.
HEADERS = {"Outage": "true", "Retry-After": "5", "Cache-Control": "no-store"}

SQLITE_AWAY = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}
POSTGRESQL_FULL = "53100"
# Classes of SQLSTATE: connection, resources, shutdown, input and output.
POSTGRESQL_AWAY = ("08", "53", "57", "58")


def explanation(error: BaseException | None) -> Promise | None:
    """What to tell the person who is waiting, or None if the error is a fault of ours."""
    if isinstance(error, OSError):
        return DISK_FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else None
    if not isinstance(error, db.OperationalError | db.InterfaceError):
        return None
    cause = error.__cause__
    if isinstance(cause, sqlite3.Error):
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF  # The rest only refines it.
        full, away = code == sqlite3.SQLITE_FULL, code in SQLITE_AWAY
    else:
        state = getattr(cause, "sqlstate", None)  # With none, the server never answered.
        full, away = state == POSTGRESQL_FULL, not state or state.startswith(POSTGRESQL_AWAY)
    return DISK_FULL if full else DATABASE_AWAY if away else None


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, a middleware's included."""
    text = explanation(sys.exception())
    if text is None:
        return defaults.server_error(request)
    if "HX-Request" in request.headers:
        return HttpResponse(str(text), "text/plain; charset=utf-8", 503, headers=HEADERS)
    return HttpResponse(render_to_string("503.html", {"text": text}), status=503, headers=HEADERS)
