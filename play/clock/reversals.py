"""The entry that lets time pass: its words, and its undo."""

from django.db.models import Q
from django.utils.translation import gettext as _

from play.clock.passing import KIND
from play.reversals import restore_campaign
from rules.rulebook import Rulebook
from sheets.gametime import duration
from sheets.log.line import Facts, Line
from sheets.models import Entry, State
from sheets.undo.effects import Effect

EFFECT = Effect(restore_campaign, lambda entry: Q(kind=KIND))


def describe(facts: Facts, book: Rulebook) -> Line:
    return Line(_("Time passes: %(duration)s") % {"duration": duration(facts["minutes"])})


def passages(doomed: list[Entry]) -> set[str]:
    """A result undone alone would fall due at a minute that the clock has left behind."""
    causes = Entry.objects.filter(pk__in=[e.about_id for e in doomed if e.about_id], kind=KIND)
    return set(causes.exclude(state=State.UNDONE).values_list("key", flat=True))
