"""Logs that can be shared: an invitation's address is enough to join a campaign."""

import logging

from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import Resolver404, resolve

from tablee.console import words

SHORTEST_TOKEN = 6


class WithoutTokens(logging.Formatter):
    """Hides what the address of the logged request captured, in the traceback too."""

    def format(self, record: logging.LogRecord) -> str:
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
        for name, value in captured.items():
            if len(str(value)) >= SHORTEST_TOKEN and not isinstance(value, int):
                text = text.replace(str(value), f"<{name}>")
        return text
