"""The badges that say where a rule or an entry comes from."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from play.reference.labels import shared
from rules.rulebook import Source

_TONES = {Source.BOOK: "good", Source.RULING: "insight", Source.HOUSE: "warning"}


class Mark(NamedTuple):
    label: str
    tone: str


def of(source: Source) -> Mark:
    return Mark(str(shared.CHOICES[source]), _TONES[source])


def partly(source: Source) -> Mark:
    labels = {Source.RULING: _("Partly a ruling"), Source.HOUSE: _("Partly house")}
    return Mark(labels[source], _TONES[source])


def figures(source: Source) -> Mark:
    labels = {
        Source.BOOK: _("Book figures"),
        Source.RULING: _("Figures by ruling"),
        Source.HOUSE: _("House figures"),
    }
    return Mark(labels[source], _TONES[source])


def changed() -> Mark:
    return Mark(_("Changed by the GM"), "blarney")


def added() -> Mark:
    return Mark(_("Added by the GM"), "blarney")


def legend() -> list[tuple[Mark, str]]:
    return [
        (of(Source.BOOK), _("The game’s book says so.")),
        (of(Source.RULING), _("The book is unclear, and Tablée chooses.")),
        (of(Source.HOUSE), _("A default from Tablée. It may differ from your book.")),
        (changed(), _("This campaign plays it differently.")),
    ]
