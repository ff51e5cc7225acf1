"""The import page's cookie, by which the gateway knows a signed-in person without the database."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.http import HttpResponse, parse_cookie

PATH, COOKIE = "/import/", "tablee_import"
LIFE = timedelta(hours=12)


def give(response: HttpResponse) -> None:
    ticket = signing.dumps(PATH, salt=COOKIE)
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, ticket, LIFE, path=PATH, secure=secure, httponly=True)


def allows_large_upload(path: str, cookies: str) -> bool:
    if path == PATH:
        with suppress(signing.BadSignature):
            signing.loads(parse_cookie(cookies).get(COOKIE, ""), salt=COOKIE, max_age=LIFE)
            return True
    return False
