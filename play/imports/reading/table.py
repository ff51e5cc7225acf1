"""Finding the headings in a sheet, and giving each row's cells by column."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

lazy from xlsxwriter.utility import xl_col_to_name  # Slow to load, and seldom needed.

from play.imports.reading import delimited, workbook
from play.imports.reading.grid import MAX_COLUMNS, Cells, Grid, check_size
from rules.refusal import Refusal, _
from rules.text import Text, fold

NAME = "name"
MAX_TITLE_ROWS = 30
_TOTALS = ("total", "soustotal", "subtotal")
_UNIT = re.compile(r"(.+?) ?(?:[(\[](.+)[)\]]| (?:en|in) (.+))")


class Column(NamedTuple):
    """A heading is part of the file's format: it is known in both languages at once."""

    key: str
    heading: Text
    others: str = ""  # More headings that people give it, with commas between.


def column(key: str, french: str, english: str, others: str = "") -> Column:
    return Column(key, Text(fr=french, en=english), others)


class Row(NamedTuple):
    number: int
    cells: Mapping[str, str]  # By column; blank ones are left out.
    texts: Sequence[str]  # As they stand in the sheet.
    overflows: bool = False


class Table(NamedTuple):
    rows: list[Row]
    language: str  # That of the headings.
    headings: Mapping[str, str]  # As they were typed, by column.
    units: Mapping[str, str]  # The "PO" of "Prix (PO)".
    unread_columns: list[tuple[str, str, list[str]]]  # A letter, a heading, the first values.
    unread_rows: list[Cells]


class Headings:
    def __init__(self, columns: Iterable[Column]) -> None:
        """Where two columns answer to one heading, the first has it."""
        self.columns = {one.key: one for one in columns}
        self.keys: dict[str, str] = {}
        for one in self.columns.values():
            for heading in (one.heading.fr, one.heading.en):
                self.keys.setdefault(_plain(heading), one.key)
        for one in self.columns.values():
            for heading in one.others.split(","):
                self.keys.setdefault(_plain(heading), one.key)
        self.keys.pop("", None)

    def find(self, text: str) -> tuple[str, str]:
        """The column's key, or "", and the unit that follows the heading."""
        if len(text) > 100:
            return "", ""
        if key := self.keys.get(_plain(text)):
            return key, ""
        found = _UNIT.fullmatch(fold(text))
        return (self.keys.get(_plain(found[1]), ""), found[2] or found[3]) if found else ("", "")

    def count(self, texts: Sequence[str]) -> int:
        """How many of these are headings, if the name is among them."""
        keys = {self.find(text)[0] for text in texts[:MAX_COLUMNS] if text} - {""}
        return len(keys) if NAME in keys else 0

    def header_of(self, grid: Grid) -> Cells | None:
        best = max(grid.rows[:MAX_TITLE_ROWS], key=lambda row: self.count(row.texts), default=None)
        return best if best and self.count(best.texts) else None


def sheets_in(source: bytes | str, headings: Headings) -> list[Grid]:
    """`source` is a file, or pasted text."""
    check_size(len(source))
    if isinstance(source, bytes) and source.startswith((workbook.ZIP, workbook.OLD_EXCEL)):
        grids = workbook.read(source)
    else:
        text = source if isinstance(source, str) else delimited.decode(source)
        grids = [delimited.read(text, headings.count)]
    if not any(grid.rows for grid in grids):
        raise Refusal(_("There is nothing in this list."))
    return grids


def table_of(grid: Grid, headings: Headings, language: str, usual: Sequence[str] = ()) -> Table:
    """`usual` are the columns of a list that has just so many, and no headings."""
    header = headings.header_of(grid)
    if header is None and usual and max(len(row.texts) for row in grid.rows) == len(usual):
        header = Cells(0, [headings.columns[key].heading(language) for key in usual])
    if header is None:
        raise Refusal(
            _(
                "No row of headings was found. One must be “Name”, as in the template. "
                "Row %(row)s reads: %(text)s"
            ),
            row=grid.rows[0].number,
            text=" | ".join(filter(None, grid.rows[0].texts))[:200],
        )
    places, units = _places(header, headings)
    rows, aside = [], []
    for line in grid.rows:
        cells = {key: text for key, at in places.items() if (text := _at(line, at))}
        if line.number < header.number or not cells or _is_remark(cells):
            aside.append(line)
        elif line.texts[: len(header.texts)] != header.texts:
            overflows = not grid.name and any(line.texts[len(header.texts) :])
            rows.append(Row(line.number, cells, line.texts, overflows))
    typed = {key: header.texts[at] for key, at in places.items()}
    spoken = _language(typed, headings, language)
    return Table(rows, spoken, typed, units, _unread(header, rows, set(places.values())), aside)


def _places(header: Cells, headings: Headings) -> tuple[dict[str, int], dict[str, str]]:
    places: dict[str, int] = {}
    units: dict[str, str] = {}
    for index, text in enumerate(header.texts):
        key, unit = headings.find(text)
        if key in places:
            raise Refusal(
                _("Row %(row)s: “%(first)s” and “%(second)s” head the same column. Rename one."),
                row=header.number,
                first=header.texts[places[key]],
                second=text,
            )
        if key:
            places[key], units[key] = index, unit
    return places, units


def _unread(header: Cells, rows: list[Row], known: set[int]) -> list[tuple[str, str, list[str]]]:
    values = {at: list[str]() for at, text in enumerate(header.texts) if text and at not in known}
    for row in rows:
        for at, text in enumerate(row.texts):
            if text and at not in known:
                values.setdefault(at, []).append(text)
    return [(xl_col_to_name(at), _at(header, at), values[at][:4]) for at in sorted(values)]


def _language(typed: Mapping[str, str], headings: Headings, usual: str) -> str:
    def votes(code: str) -> int:
        return sum(_plain(t) == _plain(headings.columns[k].heading(code)) for k, t in typed.items())

    return max((usual, "fr", "en"), key=votes)


def _is_remark(cells: Mapping[str, str]) -> bool:
    name = cells.get(NAME, "")
    is_rule = len(name) > 2 and not any(map(str.isalnum, name))  # Such as "-----".
    return is_rule or name.startswith("# ") or _plain(name[:20]) in _TOTALS


def _at(row: Cells, index: int) -> str:
    return row.texts[index] if index < len(row.texts) else ""


def _plain(heading: str) -> str:
    return re.sub(r"\(s\)|[\W_]", "", fold(heading)).removesuffix("s")
