"""What a game calls its rounds."""

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy


class RoundWords(NamedTuple):
    """Lazy messages. Those with a blank take `number`, or `rounds` if they have a plural."""

    title: Any
    fight: Any
    next: Any
    label: Any
    moved_on: Any
    count: Any
    ended: Any


USUAL = RoundWords(
    title=_("Round %(number)s"),
    fight=_("Fight, round %(number)s"),
    next=_("Next round"),
    label=_("Rounds"),
    moved_on=_("The fight has moved on to round %(number)s."),
    count=ngettext_lazy("%(rounds)s round", "%(rounds)s rounds", "rounds"),
    ended=ngettext_lazy(
        "The fight ends after %(rounds)s round", "The fight ends after %(rounds)s rounds", "rounds"
    ),
)
