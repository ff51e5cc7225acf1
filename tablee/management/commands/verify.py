from typing import Any

from django.core.management.base import BaseCommand

from rules.sheet import Change
from sheets import ledger, store
from sheets.models import Character
from tablee.backups import database
from tablee.backups.problems import Problem, explained
from tablee.backups.progress import Progress
from tablee.console import words


class Command(BaseCommand):
    help = "Check that each sheet agrees with its ledger. The server may be running."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        wrong = 0
        failure = words("The sheets could not be read", "Les fiches n'ont pas pu être lues")
        with explained(failure), database.snapshot():
            characters = Character.objects.select_related("campaign").order_by("pk")
            total = characters.count()
            progress = Progress(words("Sheets checked:", "Fiches vérifiées :"), total)
            for character in characters.iterator():
                if faults := faults_of(character):
                    wrong += 1
                    names = ", ".join(map(str, filter(None, [character, character.campaign])))
                    self.stdout.write(f"{names} ({character.get_absolute_url()})")
                    self.stdout.write("".join(f"  {fault}\n" for fault in faults))
                progress.step()
        if wrong:
            raise Problem(
                words(
                    f"Sheets that disagree with their ledger: {wrong} of {total}.",
                    f"Fiches en désaccord avec leur historique : {wrong} sur {total}.",
                )
            )
        self.stdout.write(
            words(
                f"Every sheet agrees with its ledger ({total} checked).",
                f"Chaque fiche s'accorde avec son historique ({total} en tout).",
            )
        )


def faults_of(character: Character) -> list[str]:
    try:
        replayed = ledger.replay(character)
    except KeyError, TypeError:
        return [words("an entry cannot be read", "une entrée de l'historique est illisible")]
    return [describe(change) for change in replayed.changes_to(store.load_sheet(character.pk))]


def describe(change: Change) -> str:
    nothing = words("nothing", "rien")
    due, held = (nothing if row is None else row for row in (change["before"], change["after"]))
    row = f"{change['part']}/{change['key']}"
    return words(
        f"{row}: the sheet has {held}, the ledger gives {due}",
        f"{row} : la fiche porte {held}, l'historique donne {due}",
    )
