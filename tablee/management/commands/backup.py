import os
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser

from tablee.backups import archive, daily, database, shelf
from tablee.backups.problems import Problem, explained
from tablee.backups.saving import back_up
from tablee.console import words


class Command(BaseCommand):
    help = "Copy the database and the uploads into one file. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        where = parser.add_mutually_exclusive_group(required=True)
        where.add_argument("file", nargs="?", type=Path, help="or a folder, to get a dated name")
        where.add_argument(
            "--daily", action="store_true", help="take the day's automatic backup if it is due"
        )

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if not file and os.name == "posix":
            os.nice(10)  # The server's requests come first.
        with explained(words("No backup was made", "Aucune sauvegarde n'a été faite")):
            path = self.save(destination(file)) if file else daily.take_if_due()
        if path:
            size = f"{path.stat().st_size / 1e6:.1f}"
            self.stdout.write(
                words(f"Saved in {path} ({size} MB).", f"Sauvegardé dans {path} ({size} Mo).")
            )

    def save(self, path: Path) -> Path:
        # An empty backup over a good one, from a job that lacks a variable, would be a disaster.
        if not database.has_data():
            raise Problem(
                words(
                    f"There is nothing to back up: no account exists. Is {settings.DATA_DIR} the "
                    "right data folder, and is DATABASE_URL as the server has it?",
                    f"Il n'y a rien à sauvegarder : aucun compte n'existe. {settings.DATA_DIR} "
                    "est-il le bon dossier, et DATABASE_URL est-elle celle du serveur ?",
                )
            )
        for name in sorted(back_up(path).lost):
            self.stderr.write(
                words(f"Missing from the uploads: {name}", f"Fichier introuvable : {name}")
            )
        return path


def destination(typed: Path) -> Path:
    path = typed.expanduser().resolve()
    if path.is_dir():
        path /= f"tablee-{shelf.stamp()}.zip"
    if not path.parent.is_dir():
        raise Problem(
            words(f"There is no folder {path.parent}.", f"Le dossier {path.parent} n'existe pas.")
        )
    if path.is_relative_to(settings.MEDIA_ROOT):
        raise Problem(
            words(
                "A backup cannot go among the uploads that it holds: choose another folder.",
                "Une sauvegarde ne peut pas aller parmi les fichiers qu'elle contient.",
            )
        )
    is_free = not path.exists() or (path.is_file() and not path.stat().st_size)
    if not (is_free or archive.is_backup(path)):
        raise Problem(
            words(
                f"{path} exists and is not a backup: choose another name.",
                f"{path} existe et n'est pas une sauvegarde : choisissez un autre nom.",
            )
        )
    return path
