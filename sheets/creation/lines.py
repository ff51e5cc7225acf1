"""The entries that creation writes in every game. Each game words its own rolls."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from pages.wording import dice_in_words
from rules.rulebook import Rulebook
from sheets.log.line import Describer, Facts, Line
from sheets.log.shared_lines import SHARED_LINES, plain
from sheets.models import Method

STARTED = "creation_started"
IMPORTED = "imported"  # It came from a file, so this server saw none of its earlier dice.
ROLLED = "creation_roll"
CREATED = "created"
REOPENED = "creation_reopened"


class Throw(NamedTuple):
    """One creation roll in words."""

    subject: str
    result: str
    dice: str = ""  # These two, where they do not read as they were recorded.
    faces: str = ""


def creation_lines(word: Callable[[Facts, Facts, Any], Throw]) -> dict[str, Describer]:
    """`word` is given one throw, the facts of its entry, and the rulebook."""

    def rolled(facts: Facts, book: Rulebook) -> Line:
        throws = facts["throws"]
        flags = (_("typed dice"),) if any(throw["typed"] for throw in throws) else ()
        notes = tuple(_note(throw, word(throw, facts, book)) for throw in throws)
        return Line(_("Creation roll"), notes=notes, flags=flags)

    reopened = plain(gettext_noop("Creation is reopened"))
    return {STARTED: _started, ROLLED: rolled, CREATED: _created, REOPENED: reopened}


def _note(throw: Facts, words: Throw) -> str:
    return _("%(subject)s: %(result)s (%(dice)s → %(faces)s)") % {
        "subject": words.subject,
        "result": words.result,
        "dice": words.dice or dice_in_words(throw["dice"]),
        "faces": words.faces or " ".join(map(str, throw["faces"])),
    }


def _started(facts: Facts, book: Rulebook) -> Line:
    return Line(_("Creation begins"), notes=(str(Method(facts["method"]).label),))


def _created(facts: Facts, book: Rulebook) -> Line:
    if facts.get("again"):
        return Line(_("The sheet is rewritten"))
    return SHARED_LINES[CREATED](facts, book)
