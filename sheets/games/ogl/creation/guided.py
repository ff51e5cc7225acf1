"""The engine's draft as the frame sees it. Guided and random characters share it."""

from django.utils.translation import gettext as _

from pages.wording import say
from rules.dice import Dice
from rules.drafts import Problem
from rules.ogl import Rulebook, creation
from rules.ogl.creation import Draft
from rules.ogl.creation.review import Roll
from rules.refusal import Refusal
from sheets.creation.throws import Due, named
from sheets.creation.wizard import Assessment, Choices, Edit, edit
from sheets.games.ogl.creation.lines import subject_of

IDENTITY = ("name", "background", "profession")


def read(choices: Choices) -> Draft:
    return Draft.model_validate(choices)


def due(draft: Draft, book: Rulebook, roll: Roll) -> Due:
    return named(creation.dice_due(draft, book, roll), book, subject_of)


def assess(choices: Choices, book: Rulebook) -> Assessment:
    draft = read(choices)
    problems, reminders = creation.problems(draft, book), creation.reminders(draft, book)
    return Assessment(creation.preview(draft, book), _by_screen(problems), _by_screen(reminders))


def complete(choices: Choices, book: Rulebook, dice: Dice) -> Edit:
    return edit(creation.complete(read(choices), book, dice))


def account(choices: Choices, book: Rulebook) -> list[str]:
    draft = read(choices)
    said = [_("Start: %(rank)s.") % {"rank": say(book.ranks[creation.rank_of(draft, book)].name)}]
    if creation.rolled(draft, book):
        said.append(
            _("The characteristics were rolled, then rearranged.")
            if draft.takes and book.switches.may_rearrange
            else _("The characteristics were rolled.")
        )
    return said


def _by_screen(found: list[Problem]) -> list[tuple[str, Refusal]]:
    """The characteristics are on the first screen."""
    return [("identity" if step == "characteristics" else step, one) for step, one in found]
