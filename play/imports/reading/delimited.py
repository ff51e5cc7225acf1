"""CSV files, and cells pasted from a spreadsheet."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

lazy from charset_normalizer import from_bytes  # Slow to load, and seldom needed.

from play.imports.reading.grid import Grid, grid_of
from rules.refusal import Refusal, _

DELIMITERS = "\t;,|"
SAMPLE = 30_000
_DECLARED = re.compile(r'"?sep=([\t;,|])"?[\t;,]*(?:\r\n?|\n)', re.IGNORECASE)


def decode(data: bytes) -> str:
    """The library judges by how a text looks, and a short list of capitals and dice looks wrong.

    So it is not asked about valid UTF-8, and may find no text too odd.
    """
    with suppress(UnicodeDecodeError):
        if data.count(0) < len(data) / 4:  # Or else it is UTF-16.
            return data.decode()
    match = from_bytes(data, cp_isolation=["utf_16", "cp1252"], threshold=math.inf).best()
    if match is None:
        raise Refusal(_("This is not a file that can be read. Save it as XLSX, ODS or CSV."))
    return str(match)


def read(text: str, headings_in: Callable[[Sequence[str]], int]) -> Grid:
    """The delimiter is the one that brings out the most headings, or else the first in use."""
    text = text.lstrip("\ufeff")
    if declared := _DECLARED.match(text):  # Excel obeys this line, and does not show it.
        return grid_of("", _records(text[declared.end() :], declared[1]))
    sample = text[:SAMPLE]

    def merit(delimiter: str) -> tuple[int, bool]:
        rows = islice(_reader(sample, delimiter, strict=False), 100)
        return max(map(headings_in, rows), default=0), delimiter in sample

    return grid_of("", _records(text, max(DELIMITERS, key=merit)))


def _reader(text: str, delimiter: str, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    """Strictly, or one stray quote would swallow the rows after it."""
    # Excel may write a million rows of bare delimiters after the last one.
    text, done = text.rstrip(f"\r\n {delimiter}"), 0
    try:
        for record in _reader(text, delimiter, strict=True):
            done += 1
            yield record
    except csv.Error:
        raise Refusal(
            _(
                "Row %(row)s has a quotation mark out of place, or a cell that is too long. "
                "A cell that starts with a quotation mark must end with one."
            ),
            row=done + 1,
        ) from None
