"""The engine's draft as the frame sees it. Guided and random characters share it."""

from django.utils.translation import gettext as _

from pages.wording import say, signed
from rules.dice import Dice
from rules.redon import Rulebook, creation
from rules.redon.creation import Draft
from rules.redon.creation.review import Roll
from sheets.creation.throws import Due, named
from sheets.creation.wizard import Assessment, Choices, Edit, edit
from sheets.games.redon.creation.lines import subject_of

IDENTITY = ("name", "race", "profession")


def read(choices: Choices) -> Draft:
    return Draft.model_validate(choices)


def due(draft: Draft, book: Rulebook, roll: Roll) -> Due:
    return named(creation.dice_due(draft, book, roll), book, subject_of)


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
