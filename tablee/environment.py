"""Addresses given by environment variables, refused by name when they cannot work."""

import warnings
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from tablee.console import words

USUAL_PORTS = {"http": ":80", "https": ":443"}


def public_origin(typed: str) -> str:
    """TABLEE_PUBLIC_URL as a browser writes it in `Origin`, or "" when it is not set."""
    text = typed.strip().lower().rstrip("/")
    url = urlsplit(text)
    if not text or (url.scheme in USUAL_PORTS and text == f"{url.scheme}://{url.netloc}"):
        return text.removesuffix(USUAL_PORTS.get(url.scheme, ""))
    raise ImproperlyConfigured(
        words(
            f"TABLEE_PUBLIC_URL must look like https://example.org, with no path, not {typed}",
            f"TABLEE_PUBLIC_URL doit ressembler à https://example.org, sans chemin, pas à {typed}",
        )
    )


def read_url(name: str, parse: Callable[[str], dict[str, Any]]) -> dict[str, Any]:
    """Parse with django-environ, whose own complaints name no variable and may show a password."""
    try:
        # It only warns of a database that it does not know.
        with warnings.catch_warnings(action="error"):
            return parse(name)
    except (ImproperlyConfigured, ValueError, Warning):
        raise ImproperlyConfigured(
            words(
                f"{name} is not a URL that Tablée can read: see docs/hosting.md.",
                f"{name} n'est pas une URL que Tablée sait lire : voyez docs/hosting.md.",
            )
        ) from None


def rate_factor(typed: str) -> float:
    """TABLEE_RATE_LIMITS as what every limit of rate is multiplied by."""
    text = typed.strip().lower().replace(",", ".") or "1"
    if text == "off":
        return float("inf")
    if text.replace(".", "", 1).isdecimal() and float(text) > 0:
        return float(text)
    raise ImproperlyConfigured(
        words(
            f"TABLEE_RATE_LIMITS must be off or a factor above 0, such as 5, not {typed}",
            f"TABLEE_RATE_LIMITS doit valoir off ou un facteur positif, comme 5, pas {typed}",
        )
    )
