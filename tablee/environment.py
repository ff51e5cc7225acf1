"""Settings given by environment variables, refused by name when they cannot work."""

import json
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
lazy from redis import ConnectionPool  # Slow to load, and most sites do without it.

from tablee.console import words

USUAL_PORTS = {"http": ":80", "https": ":443"}
SHORTEST_KEY = 50  # What `check --deploy` asks for.
SQLITE = "django.db.backends.sqlite3"
DATABASE_OPTIONS: dict[str, dict[str, Any]] = {
    SQLITE: {
        # A deferred transaction that reads and then writes fails at once when another writes.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
    # A server that has vanished from the network must not hold the few threads for minutes.
    "django.db.backends.postgresql": {
        "connect_timeout": 5,
        "tcp_user_timeout": 10_000,
        "keepalives_idle": 10,
        "keepalives_interval": 5,
    },
}


def public_origin(typed: str) -> str:
    """TABLEE_PUBLIC_URL as a browser writes it in `Origin`, or "" when it is not set."""
    text = typed.strip().lower().rstrip("/")
    url = urlsplit(text)
    if not text or (url.scheme in USUAL_PORTS and text == f"{url.scheme}://{url.netloc}"):
        return text.removesuffix(USUAL_PORTS.get(url.scheme, ""))
    refuse(
        f"TABLEE_PUBLIC_URL must look like https://example.org, with no path, not {typed}",
        f"TABLEE_PUBLIC_URL doit ressembler à https://example.org, sans chemin, pas à {typed}",
    )


def shared_key(typed: str) -> str:
    if 0 < len(typed.strip()) < SHORTEST_KEY:
        refuse(
            f"TABLEE_SECRET_KEY must be at least {SHORTEST_KEY} random characters.",
            f"TABLEE_SECRET_KEY doit compter au moins {SHORTEST_KEY} caractères tirés au hasard.",
        )
    return typed.strip()


def proxies(typed: list[str]) -> list[str]:
    """uvicorn would take a mistyped address for a name, and trust nobody."""
    try:
        return [str(ip_network(each.strip(), strict=False)) for each in typed if each.strip()]
    except ValueError:
        refuse(
            "TABLEE_TRUSTED_PROXIES must list addresses or networks, as in 127.0.0.1,10.0.0.0/24",
            "TABLEE_TRUSTED_PROXIES doit lister des adresses ou réseaux : 127.0.0.1,10.0.0.0/24",
        )


def database(url: str, folder: Path) -> dict[str, Any]:
    found: dict[str, Any] = {"ENGINE": SQLITE, "NAME": folder / "tablee.sqlite3"}
    if url.strip():
        found = read_url("DATABASE_URL", lambda _: environ.Env.db_url_config(url.strip()))
    if found["ENGINE"] not in DATABASE_OPTIONS:
        refuse(
            "DATABASE_URL must begin with postgres:// or sqlite://.",
            "DATABASE_URL doit commencer par postgres:// ou sqlite://.",
        )
    options = DATABASE_OPTIONS[found["ENGINE"]] | found.get("OPTIONS", {})
    # The check costs nothing on SQLite. It replaces a connection that a restart has cut.
    return {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, **found, "OPTIONS": options}


def redis_url(typed: str) -> str:
    url = re.sub("^valkey", "redis", typed.strip())
    if url:
        read_url("REDIS_URL", lambda _: ConnectionPool.from_url(url))
    return url


def mailer(found: dict[str, Any]) -> dict[str, Any]:
    """An entry of Django's MAILERS, from the older names that django-environ gives."""
    if not found["EMAIL_HOST"]:
        raise ValueError
    options = {
        "host": found["EMAIL_HOST"],
        "port": found["EMAIL_PORT"],
        "username": found["EMAIL_HOST_USER"],
        "password": found["EMAIL_HOST_PASSWORD"],
        "use_tls": found.get("EMAIL_USE_TLS"),
        "use_ssl": found.get("EMAIL_USE_SSL"),
        "timeout": 10,  # A silent mail server must not hold one of the few threads.
    }
    return {"BACKEND": found["EMAIL_BACKEND"], "OPTIONS": options}


def uploads(env: environ.Env) -> dict[str, Any]:
    """The default entry of Django's STORAGES."""
    options = None
    with suppress(ValueError):
        options = json.loads(env.str("TABLEE_STORAGE_OPTIONS", "") or "{}")
    if not isinstance(options, dict):
        refuse(
            'TABLEE_STORAGE_OPTIONS must be a JSON object, such as {"bucket_name": "tablee"}',
            'TABLEE_STORAGE_OPTIONS doit être un objet JSON, tel que {"bucket_name": "tablee"}',
        )
    backend = env.str("TABLEE_STORAGE", "") or "django.core.files.storage.FileSystemStorage"
    return {"BACKEND": backend, "OPTIONS": options}


def read_url[T](name: str, parse: Callable[[str], T]) -> T:
    """Parse with a library whose own complaints name no variable and may show a password."""
    # django-environ only warns of a database that it does not know.
    with (
        suppress(ImproperlyConfigured, ValueError, Warning),
        warnings.catch_warnings(action="error"),
    ):
        return parse(name)
    refuse(
        f"{name} is not a URL that Tablée can read: see docs/hosting.md.",
        f"{name} n'est pas une URL que Tablée sait lire : voyez docs/hosting.md.",
    )


def rate_factor(typed: str) -> float:
    """TABLEE_RATE_LIMITS as what every limit of rate is multiplied by."""
    text = typed.strip().lower().replace(",", ".") or "1"
    if text == "off":
        return float("inf")
    if text.replace(".", "", 1).isdecimal() and float(text) > 0:
        return float(text)
    refuse(
        f"TABLEE_RATE_LIMITS must be off or a factor above 0, such as 5, not {typed}",
        f"TABLEE_RATE_LIMITS doit valoir off ou un facteur positif, comme 5, pas {typed}",
    )


def backups_kept(typed: str) -> int:
    """TABLEE_DAILY_BACKUPS: how many are kept, with 0 for none taken."""
    text = typed.strip().lower() or "7"
    if text.isdecimal() or text in ("off", "false"):
        return int(text) if text.isdecimal() else 0
    refuse(
        f"TABLEE_DAILY_BACKUPS must be the number of backups to keep, or off, not {typed}",
        f"TABLEE_DAILY_BACKUPS doit être le nombre de copies à garder, ou off, pas {typed}",
    )


def refuse(english: str, french: str) -> NoReturn:
    raise ImproperlyConfigured(words(english, french)) from None
