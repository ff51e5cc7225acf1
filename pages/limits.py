"""How often one account or address may do something. docs/limits.md lists the figures."""

import hashlib
import ipaddress
import math
from collections.abc import Callable
from time import time
from typing import Any, NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext

from rules.refusal import _

MINUTE, HOUR = 60, 3600


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int
    reason: str


ACTIONS = Rate("actions", 600, MINUTE, _("Too many rolls and changes in a short time."))
ODDS = Rate("odds", 300, MINUTE, _("Too many calculations in a short time."))
SEARCHES = Rate("searches", 180, MINUTE, _("Too many searches in a short time."))
FINDS = Rate("finds", 600, MINUTE, _("Too many searches in a short time."))  # One a letter.
PREVIEWS = Rate("previews", 120, MINUTE, _("Too many previews in a short time."))
UPLOADS = Rate("uploads", 200, 10 * MINUTE, _("Too many files sent in a short time."))
DOWNLOADS = Rate("downloads", 200, 10 * MINUTE, _("Too many downloads in a short time."))
IMPORTS = Rate("imports", 200, 10 * MINUTE, _("Too many imports in a short time."))
ARCHIVES = Rate("archives", 20, 10 * MINUTE, _("Too many whole campaigns moved in a short time."))
CAMPAIGNS = Rate("campaigns", 30, HOUR, _("Too many new campaigns in a short time."))
SIGN_UPS = Rate("sign-ups", 100, HOUR, _("Too many new accounts from this network."))
SIGN_INS = Rate("sign-ins", 150, 10 * MINUTE, _("Too many sign-in attempts from this network."))
GUESSES = Rate("guesses", 100, HOUR, _("Too many passwords were tried for this name."))
RESETS = Rate("resets", 20, HOUR, _("Too many reset links were requested from this network."))
# Costly requests under way together, so that nobody holds all of a server's threads.
AT_ONCE = Rate("at once", 4, 5, _("Your earlier requests are still being worked on."))


class TooOften(Exception):
    """Not a `Refusal`, so that no view catches it: `pages.guard` answers 429."""

    def __init__(self, rate: Rate, wait: int) -> None:
        self.rate, self.wait = rate, wait

    def __str__(self) -> str:
        if self.wait <= MINUTE:
            count = self.wait
            when = ngettext("Try again in %(n)s second.", "Try again in %(n)s seconds.", count)
        else:
            count = math.ceil(self.wait / MINUTE)
            when = ngettext("Try again in %(n)s minute.", "Try again in %(n)s minutes.", count)
        return f"{gettext(self.rate.reason)} {when % {'n': count}}"


def limited[View: Callable[..., Any]](rate: Rate) -> Callable[[View], View]:
    """Mark a costly view. `pages.guard` counts each request to it."""

    def mark(view: View) -> View:
        view.rate = rate  # type: ignore[attr-defined]
        return view

    return mark


def spend(rate: Rate, who: str) -> None:
    """Count one use, or raise `TooOften`. Counts start afresh at each turn of the clock."""
    if math.inf == settings.RATE_LIMITS:
        return
    now = int(time())
    key = _key(rate, who, now)
    try:
        used = 1 if cache.add(key, 1, rate.seconds + 1) else cache.incr(key)
    except ValueError:  # The count was lost between the two calls, as when Redis goes away.
        return
    if used > math.ceil(rate.most * settings.RATE_LIMITS):
        raise TooOften(rate, rate.seconds - now % rate.seconds)


def forget(rate: Rate, who: str) -> None:
    cache.delete(_key(rate, who, int(time())))


def _key(rate: Rate, who: str, now: int) -> str:
    digest = hashlib.blake2b(who.encode(), digest_size=12).hexdigest()  # It may be typed text.
    return f"rate:{rate.name}:{now // rate.seconds}:{digest}"


def sender(request: HttpRequest) -> str:
    """The account if there is one, since a whole table shares an address."""
    return f"#{request.user.pk}" if request.user.is_authenticated else address(request)


def address(request: HttpRequest) -> str:
    return subscriber(request.META.get("REMOTE_ADDR", ""))


def subscriber(ip: str) -> str:
    """An IPv6 subscriber has a whole /64 to pick addresses from, so it counts as one."""
    try:
        found = ipaddress.ip_address(ip)
    except ValueError:
        return "0.0.0.0"
    if isinstance(found, ipaddress.IPv4Address):
        return str(found)
    return str(found.ipv4_mapped or ipaddress.IPv6Address(int(found) >> 64 << 64))
