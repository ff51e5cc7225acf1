import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from tablee.backups import restoring
from tablee.backups.archive import Manifest
from tablee.backups.problems import Problem, explained
from tablee.console import words


class Command(BaseCommand):
    help = "Replace the data with a backup's. What it replaces is backed up first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--check", action="store_true", help="only check the file")
        parser.add_argument("--yes", "--noinput", action="store_true", help="ask no question")

    def handle(self, *args: Any, file: Path, check: bool, yes: bool, **options: Any) -> None:
        path = file.expanduser().resolve()
        with explained(words("Nothing was restored", "Rien n'a été restauré")):
            if check:
                with restoring.checked(path) as (_file, manifest):
                    said = words("The backup of %s is sound.", "La sauvegarde du %s est intacte.")
            else:
                asks = not yes and sys.stdin.isatty()
                manifest = restoring.restore(path, confirm if asks else lambda _manifest: None)
                said = words("The backup of %s is restored.", "La sauvegarde du %s est restaurée.")
        self.stdout.write(said % date_of(manifest))


def date_of(manifest: Manifest) -> str:
    return f"{manifest.made_at:%Y-%m-%d %H:%M} UTC"


def confirm(manifest: Manifest) -> None:
    question = words(
        "Replace the present data with the backup of %s? A copy of it is kept. [y/N] ",
        "Remplacer les données par la sauvegarde du %s ? Une copie en est gardée. [o/N] ",
    )
    print(question % date_of(manifest), end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes", "o", "oui"):
        raise Problem(words("Nothing was restored.", "Rien n'a été restauré."))
