"""Who may open a socket, and keep it."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host

from campaign.models import Membership
from play import view_as


class Member(NamedTuple):
    user_id: int
    is_gm: bool


def is_our_page(headers: Mapping[str, str]) -> bool:
    """Channels' own check ignores ports, and cookies are sent to every port of a host."""
    origin, host = headers.get("origin"), headers.get("host", "")
    if not (origin and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)):
        return False
    if origin == settings.PUBLIC_URL:
        return True
    # The public host is trusted under its own scheme alone.
    return origin == f"http://{host}" and host != urlsplit(settings.PUBLIC_URL).netloc


def member_behind(headers: Mapping[str, str], campaign_id: int, shared: bool) -> Member | None:
    """As the database has it now."""
    request, cookies = HttpRequest(), parse_cookie(headers.get("cookie", ""))
    request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    user_id = auth.get_user(request).pk
    # A GM who is looking as a player must not be sent the GM's lines.
    borrowed = request.session.get(view_as.SESSION_KEY, [None])[0] == campaign_id
    if user_id is None or (borrowed and not shared):
        return None
    membership = Membership.objects.filter(campaign=campaign_id, user=user_id).first()
    return Member(user_id, membership.is_gm) if membership else None
