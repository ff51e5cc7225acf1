"""The engine's draft as the frame sees it. Guided and random characters share it."""

from django.utils.translation import gettext as _

from pages.wording import say
from rules.dice import Dice
from rules.talamh import Rulebook, creation
from rules.talamh.creation import Draft
from rules.talamh.creation.review import Roll
from sheets.creation.throws import Due, named
from sheets.creation.wizard import Assessment, Choices, Edit, edit
from sheets.games.talamh.creation.lines import subject_of

IDENTITY = ("name", "people", "clan", "social_class")


def read(choices: Choices) -> Draft:
    return Draft.model_validate(choices)


def due(draft: Draft, book: Rulebook, roll: Roll) -> Due:
    return named(creation.dice_due(draft, book, roll), book, subject_of)


def assess(choices: Choices, book: Rulebook) -> Assessment:
    draft = read(choices)
    sheet = creation.preview(draft, book) if creation.characteristics(draft, book) else None
    return Assessment(sheet, creation.problems(draft, book), creation.reminders(draft, book))


def complete(choices: Choices, book: Rulebook, dice: Dice) -> Edit:
    return edit(creation.complete(read(choices), book, dice))


def account(choices: Choices, book: Rulebook) -> list[str]:
    draft, said = read(choices), []
    rolled = not creation.dice_due(draft, book, "characteristics")
    if draft.method == "points":
        said.append(
            _("The characteristics were rolled, then bought with points instead.")
            if rolled
            else _("The characteristics were bought with points.")
        )
    elif rolled and draft.swapped:
        first, second = (say(book.characteristics[key].name) for key in draft.swapped)
        said.append(
            _("The characteristics were rolled, then %(first)s and %(second)s were swapped.")
            % {"first": first, "second": second}
        )
    elif rolled:
        said.append(_("The characteristics were rolled."))
    if creation.class_is_bound(draft, book):
        said.append(_("The social class was rolled."))
    elif draft.social_class:
        said.append(_("The social class was picked."))
    return said
