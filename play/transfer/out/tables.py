"""Rolls and experience as CSV, in the reader's language."""

import csv
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import TextIOWrapper
from itertools import groupby
from typing import IO, Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaign.rulebooks import rulebook
from pages.wording import language
from rules.rulebook import Rulebook
from sheets.log.describe import describe
from sheets.log.line import Line
from sheets.memory.games import layout_of
from sheets.models import Entry, State
from sheets.names import change_in_words
from sheets.rolling import PRACTICE

Cells = list[str | int | None]

# Excel splits a file by the list separator of its own language.
SEPARATORS = {"fr": ";", "en": ","}
# A spreadsheet set to another separator starts a cell after any of these, quoted or not.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=[ "\u00a0\u202f]*[=+\-@＝＋－＠])""")
_FIELDS = (
    *("pk", "created_at", "scenario__number", "character__name", "actor__username"),
    *("revision", "kind", "facts", "state"),
)
_ROLL = tuple(
    f"rolls__{name}" for name in ("purpose", "subject", "value", "score", "quality", "typed")
)


def write(rows: Iterable[Cells], target: IO[bytes]) -> None:
    # Without the byte order mark, Excel reads Windows-1252.
    text = TextIOWrapper(target, "utf-8-sig", newline="")
    writer = csv.writer(text, delimiter=SEPARATORS[language()])
    writer.writerows([inert(cell) if isinstance(cell, str) else cell for cell in r] for r in rows)
    text.detach()


def inert(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)


def rolls(entries: QuerySet[Entry], game: str) -> Iterator[Cells]:
    """One row for each throw that is kept apart, and one for any other line that has dice."""
    yield [
        *_heading(),
        *(
            _("Dice"),
            _("Outcome"),
            _("Purpose"),
            _("Subject"),
            _("Die result"),
            _("Score"),
            _("Quality"),
        ),
        *(_("Typed in"), _("Details"), _("State")),
    ]
    joined = entries.exclude(kind__in=(PRACTICE, "undo")).order_by("pk", "rolls__pk")
    yes, no, states = _("yes"), _("no"), _states()
    found = joined.values(*_FIELDS, *_ROLL).iterator(chunk_size=500)
    for _pk, group in groupby(found, key=lambda row: row["pk"]):
        first, *others = group
        line = describe(game, rulebook(game, first["revision"]), first["kind"], first["facts"])
        if not (line.dice or line.grade or first["rolls__purpose"]):
            continue
        told = [*_common(first, line), line.dice, line.grade_name if line.grade else ""]
        details = " · ".join((*line.notes, *line.effects, *line.flags))
        for row in (first, *others):
            *figures, typed = (row[name] for name in _ROLL)
            is_typed = "" if typed is None else yes if typed else no
            yield [*told, *figures, is_typed, details, states[first["state"]]]


def experience(entries: QuerySet[Entry], game: str) -> Iterator[Cells]:
    """One row for each change to a stock of experience. An undo has its own, so they add up."""
    yield [*_heading(), _("Experience"), _("Gain or loss"), _("Balance"), _("State")]
    changing = entries.filter(~Q(changes=[])).order_by("pk").values(*_FIELDS, "changes")
    stocks: dict[str | None, set[str]] = {}
    states = _states()
    for row in changing.iterator(chunk_size=500):
        book = rulebook(game, row["revision"])
        if row["revision"] not in stocks:
            stocks[row["revision"]] = _stocks(game, book)
        for change in row["changes"]:
            if change["part"] == "stats" and change["key"] in stocks[row["revision"]]:
                before, after = change["before"] or 0, change["after"] or 0
                if before != after:
                    line = describe(game, book, row["kind"], row["facts"])
                    label = change_in_words(game, book, change)[0]
                    yield [*_common(row, line), label, after - before, after, states[row["state"]]]


def _stocks(game: str, book: Rulebook) -> set[str]:
    """The stats that a sheet's chart of experience is drawn from."""
    layout = layout_of(game)(book)
    charted = [key for group in layout.groups if group.charted for key in group.marks]
    totals = layout.totals
    return {stat for key in charted for stat in (totals[key].terms if key in totals else [key])}


def _heading() -> Cells:
    return [_("Date (UTC)"), _("Scenario"), _("Character"), _("Played by"), _("Action")]


def _common(row: Any, line: Line) -> Cells:
    moment: datetime = row["created_at"]
    who = row["character__name"] or line.speaker
    stamp = f"{moment:%Y-%m-%d %H:%M:%S}"
    return [stamp, row["scenario__number"], who, row["actor__username"], line.text]


def _states() -> dict[str, str]:
    return {State.DONE: "", State.HELD: _("not revealed"), State.UNDONE: _("undone")}
