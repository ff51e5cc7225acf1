"""The entries that creation writes in every game. Each game words its own rolls."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from rules.rulebook import Rulebook
from sheets.log.line import Describer, Facts, Line
from sheets.log.shared_lines import SHARED_LINES, plain
from sheets.models import Method

STARTED = "creation_started"
ROLLED = "creation_roll"
CREATED = "created"
REOPENED = "creation_reopened"


def _started(facts: Facts, book: Rulebook) -> Line:
    return Line(_("Creation begins"), notes=(str(Method(facts["method"]).label),))


def _created(facts: Facts, book: Rulebook) -> Line:
    if facts.get("again"):
        return Line(_("The sheet is rewritten"))
    return SHARED_LINES[CREATED](facts, book)


FRAME_LINES: dict[str, Describer] = {
    STARTED: _started,
    CREATED: _created,
    REOPENED: plain(gettext_noop("Creation is reopened")),
}
