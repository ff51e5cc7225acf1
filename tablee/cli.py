"""The `tablee` command."""

import argparse
import io
import os
import sys

import django
import ifaddr
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files.storage import storages
from django.core.management import execute_from_command_line, get_commands

from tablee.backups.daily import while_serving
from tablee.backups.upgrade import migrate
from tablee.console import words
from tablee.lan import lan_addresses
from tablee.options import listen, serving_options
lazy from tablee.server import serve  # It imports models, so it must wait until Django is set up.

# These need no database, or are about the state that it is in.
WITHOUT_MIGRATING = {
    "backup",
    "check",
    "collectstatic",
    "compilemessages",
    "dbshell",
    "diffsettings",
    "findstatic",
    "makemessages",
    "makemigrations",
    "migrate",
    "optimizemigration",
    "restore",
    "showmigrations",
    "sqlmigrate",
    "squashmigrations",
    "startapp",
    "test",
}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tablee.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that cannot draw an accent or the QR code must not stop the server.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if options := serving_options(sys.argv[1:]):
            run_server(options)
        else:
            run_command(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)


def run_server(options: argparse.Namespace) -> None:
    listener = listen(options)
    public_url = os.environ.get("TABLEE_PUBLIC_URL")
    lan_urls = open_to_lan(options.port) if options.lan else []
    answer_to(as_in_url(options.host))
    os.environ["TABLEE_DEBUG"] = "false"
    set_up()
    migrate()
    host = {"0.0.0.0": "127.0.0.1", "::": "localhost"}.get(options.host, options.host)
    address = settings.PUBLIC_URL if public_url else f"http://{as_in_url(host)}:{options.port}"
    with while_serving():
        serve(listener, address, lan_urls, options.workers)


def run_command(name: str, *arguments: str) -> None:
    set_up()
    if name in get_commands() and name not in WITHOUT_MIGRATING:
        migrate()
    execute_from_command_line(["tablee", name, *arguments])


def open_to_lan(port: int) -> list[str]:
    """Give this computer's addresses to the settings, before they load, and return its URLs."""
    hosts = lan_addresses(ifaddr.get_adapters())
    if not hosts:
        sys.exit(
            words(
                "This computer is on no network: connect it to the phones' Wi-Fi, or drop --lan.",
                "Cet ordinateur n'est sur aucun réseau : connectez-le au Wi-Fi, ou retirez --lan.",
            )
        )
    urls = [f"http://{host}:{port}" for host in hosts]
    answer_to(*hosts)
    os.environ["TABLEE_PUBLIC_URL"] = os.environ.get("TABLEE_PUBLIC_URL") or urls[0]
    return urls


def answer_to(*hosts: str) -> None:
    os.environ["TABLEE_HOSTS"] = ",".join([os.environ.get("TABLEE_HOSTS", ""), *hosts])


def as_in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def set_up() -> None:
    try:
        django.setup()
        storages["default"]  # A wrong TABLEE_STORAGE shows now, not at the first upload.
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(words(f"Tablée cannot start: {error}", f"Tablée ne peut pas démarrer : {error}"))
