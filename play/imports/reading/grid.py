"""A sheet's cells as text, whatever file they came from, and the limits on them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.refusal import Refusal, _

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED = 40 * MEGABYTE
MAX_ROWS = 20_000  # Down to the last filled one, empty ones included.
MAX_COLUMNS = 300
MAX_CELLS = 500_000  # Rows × columns, over all the sheets of a file.
MAX_CELL_LENGTH = 10_000

_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f\u00ad\u200b\u200e\u200f\u2060\ufeff]")


class Spoilt(str):
    """A cell that the spreadsheet holds as a date or an error. What was typed there is gone."""

    def refusal(self) -> Refusal:
        if self.startswith("#"):
            return Refusal(_("The cell holds the error %(text)s. Type its value."), text=self)
        return Refusal(
            _(
                "The spreadsheet turned this into a date or a time (%(text)s). "
                "Format the cell as text and type it again."
            ),
            text=self,
        )


class Cells(NamedTuple):
    number: int  # As the spreadsheet numbers this row.
    texts: Sequence[str]


class Grid(NamedTuple):
    name: str  # Of the sheet; empty for delimited text.
    rows: list[Cells]  # Those that hold something.


def grid_of(name: str, rows: Iterable[Sequence[str]]) -> Grid:
    filled, count = [], 0
    for number, row in enumerate(rows, 1):
        if not any(row) and number <= MAX_ROWS:
            continue
        width = max((index for index, text in enumerate(row, 1) if text), default=0)
        count += width
        check_extent(number, width, count)
        check_cell(number, max(map(len, row)))
        texts = [_tidy(text) for text in row[:MAX_COLUMNS]]
        if any(texts):
            filled.append(Cells(number, texts))
    return Grid(name, filled)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            _("This is too large: the limit is %(limit)s MB."), limit=MAX_BYTES // MEGABYTE
        )


def check_extent(row: int, column: int, cells: int) -> None:
    if row > MAX_ROWS:
        raise Refusal(_("This list goes on past row %(limit)s. Split it."), limit=MAX_ROWS)
    if column > MAX_COLUMNS:
        raise Refusal(_("Row %(row)s has more than %(limit)s columns."), row=row, limit=MAX_COLUMNS)
    if cells > MAX_CELLS:
        raise Refusal(_("This file has more than %(limit)s cells. Split it."), limit=MAX_CELLS)


def check_cell(row: int, length: int) -> None:
    if length > MAX_CELL_LENGTH:
        raise Refusal(
            _("Row %(row)s has a cell of more than %(limit)s characters."),
            row=row,
            limit=MAX_CELL_LENGTH,
        )


def _tidy(text: str) -> str:
    if not text or isinstance(text, Spoilt):
        return text
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip()
    # An apostrophe keeps a spreadsheet from taking the cell for a formula.
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text
