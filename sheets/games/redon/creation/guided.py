"""The engine's draft as the frame sees it. Guided and random characters share it."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from pages.wording import say, signed
from rules.dice import Dice
from rules.redon import Rulebook, creation
from rules.redon.creation import Draft
from sheets.creation.fields import thrown
from sheets.creation.wizard import Assessment, Choices, Edit, edit
from sheets.games.redon.creation.lines import subject_of
from sheets.games.redon.table import book_of
from sheets.seat import Seat

IDENTITY = ("name", "race", "profession")


def read(choices: Choices) -> Draft:
    return Draft.model_validate(choices)


def assess(choices: Choices, book: Rulebook) -> Assessment:
    draft = read(choices)
    sheet = creation.preview(draft, book) if creation.qualities(draft, book) else None
    return Assessment(sheet, creation.problems(draft, book), creation.reminders(draft, book))


def complete(choices: Choices, book: Rulebook, dice: Dice) -> Edit:
    return edit(creation.complete(read(choices), book, dice))


def account(choices: Choices, book: Rulebook) -> list[str]:
    lines = creation.quality_lines(read(choices), book)
    again = [
        _("%(quality)s was thrown again: throw %(number)s stands, at %(penalty)s.")
        % {
            "quality": say(book.characteristics[key].name),
            "number": line.throws,
            "penalty": signed(-line.penalty),
        }
        for key, line in lines.items()
        if line.throws > 1
    ]
    return again or ([_("Each quality was thrown once.")] if lines else [])


def named(book: Rulebook, due: dict[str, str]) -> dict[str, tuple[str, str]]:
    """Dice to throw, as sheets/creation/throw.html lists them."""
    return {subject: (subject_of(book, subject), text) for subject, text in due.items()}


def dice_for(seat: Seat, form: QueryDict, due: dict[str, str]) -> Dice:
    return thrown(seat, form, named(book_of(seat), due))
