from contextlib import chdir
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Works from any directory, and leaves out line numbers, which every edit would change."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(add_location="file", ignore_patterns=["benchmarks", "tests", "venv"])

    def handle(self, *args: Any, **options: Any) -> None:
        with chdir(settings.BASE_DIR):
            super().handle(*args, **options)
