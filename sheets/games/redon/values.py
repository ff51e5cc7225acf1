"""The page where a player types their book's values over the derived ones."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import say
from rules import redon
from rules.redon import Rulebook, keys
from rules.rulebook import Source
from rules.sheet import Sheet
from rules.tables import held
from rules.text import fold
from sheets.games.redon.roller import choices
from sheets.games.redon.table import actions_url, book_of
from sheets.games.redon.wording import options
from sheets.seat import Seat


class Value(NamedTuple):
    do: str  # "" for a reader who cannot change it.
    subject: str
    name: str
    derived: int
    typed: int | None
    source: str


def titles() -> dict[str, str]:
    """By the prefix of a subject."""
    return {
        "": _("Main values"),
        "save": _("Saves"),
        "skill": _("Aptitudes"),
        "strike": _("Kun’To strikes"),
        "combination": _("Kun’To combinations"),
    }


def values_panel(seat: Seat, sheet: Sheet, _log: object) -> dict[str, Any]:
    book, do, title_of = book_of(seat), actions_url(seat), titles()
    groups: dict[str, list[Value]] = {kind: [] for kind in title_of}
    for subject in redon.derived_subjects(sheet, book):
        groups[subject.rpartition(".")[0]].append(
            Value(
                do if seat.can_play else "",
                subject,
                say(redon.subject_name(book, subject, sheet.own_name(subject))),
                redon.derive(sheet, book, subject),
                sheet.stats.get(keys.OVERRIDE + subject),
                _source(sheet, book, subject).value,
            )
        )
    groups["skill"].sort(key=lambda value: fold(value.name))
    known, none = redon.techniques_of(sheet, book), [("", "—")]
    return {
        "do": do,
        "groups": [
            (title_of[kind], fragments.rows("sheets/redon/value_row.html", values))
            for kind, values in groups.items()
            if values
        ],
        "techniques": [
            (key, say(technique.name), say(technique.description or ""), key in known)
            for key, technique in held(book.techniques, sheet.stats, keys.TECHNIQUE).items()
            if key in known or (seat.is_gm and seat.can_play)
        ],
        "height": sheet.stat(keys.HEIGHT),
        "races": choices([*none, *options(book.races)], redon.race_of(sheet, book)),
        "professions": choices(
            [*none, *options(book.professions)], redon.profession_of(sheet, book)
        ),
        "class_groups": choices(options(book.groups), redon.group_of(sheet, book)),
    }


def _source(sheet: Sheet, book: Rulebook, subject: str) -> Source:
    """Of the figures behind a derived value."""
    kind, _dot, key = subject.partition(".")
    if kind == "skill":
        on_d20 = redon.aptitude_of(sheet, book, key).die == 20
        is_books = key in book.skills and book.skills[key].figures != Source.HOUSE
        return book.ranks.source if on_d20 and is_books else Source.HOUSE
    if kind == "save":
        return book.groups[redon.group_of(sheet, book)].figures
    return book.derived[subject].figures if subject in book.derived else Source.HOUSE
