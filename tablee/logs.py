"""Logs that can be shared: an invitation's address is enough to join a campaign."""

import logging
import time
from copy import copy

from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.urls import Resolver404, resolve

from tablee import outages
from tablee.console import words
from tablee.policy import View

SHORTEST_TOKEN = 6
SLOW_SECONDS = 5

logger = logging.getLogger("tablee.requests")


def log_requests(get_response: View) -> View:
    """One line a request, which names its route and never its address. A slow one is a warning."""

    def middleware(request: HttpRequest) -> HttpResponse:
        start = time.monotonic()
        response = get_response(request)
        seconds = time.monotonic() - start
        logger.log(
            logging.WARNING if seconds > SLOW_SECONDS else logging.INFO,
            "%s %s /%s %d %.0f ms",
            request.META.get("REMOTE_ADDR"),
            request.method,
            request.resolver_match.route if request.resolver_match else "…",
            response.status_code,
            seconds * 1000,
        )
        return response

    return middleware


class WithoutTokens(logging.Formatter):
    """Hides what the address of the logged request captured, in the traceback too."""

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and outages.explanation(error := record.exc_info[1]):
            # Every request fails alike during an outage, and not by a fault in the code.
            record = copy(record)
            record.msg = f"{record.getMessage()}: {' '.join(str(error).split())}"
            record.args = record.exc_info = record.exc_text = None
        text = super().format(record)
        request = getattr(record, "request", None)
        if not isinstance(request, HttpRequest):
            return text
        if record.name == "django.security.DisallowedHost":
            # Django's own advice is to edit ALLOWED_HOSTS, under a traceback.
            return (
                words(
                    "A request for %r was refused: if that name is yours, add it to TABLEE_HOSTS.",
                    "Requête pour %r refusée : si ce nom est le vôtre, ajoutez-le à TABLEE_HOSTS.",
                )
                % split_domain_port(request.META.get("HTTP_HOST", ""))[0]
            )
        try:
            captured = resolve(request.path_info).kwargs
        except Resolver404:
            # It may be an invitation with one wrong character.
            captured = {"unknown address": request.path}
        # A refused form may be logged with the page that it came from.
        for name, value in {"referrer": request.headers.get("Referer", ""), **captured}.items():
            if len(str(value)) >= SHORTEST_TOKEN and not isinstance(value, int):
                text = text.replace(str(value), f"<{name}>")
        return text
