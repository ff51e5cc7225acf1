"""The templates to download."""

import csv
import io
from collections.abc import Iterable, Sequence

lazy from xlsxwriter import Workbook  # Slow to load, and seldom needed.

from pages.wording import language

Rows = Iterable[Sequence[str]]
WIDEST = 45


def as_csv(rows: Rows) -> bytes:
    """As Excel expects it in the reader's language. No cell can become a formula."""
    text = io.StringIO()
    csv.writer(text, delimiter=";" if language() == "fr" else ",").writerows(
        ["'" + cell if cell.startswith(("=", "+", "-", "@")) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Rows) -> bytes:
    """The columns are formatted as text, so that Excel makes no date of what is typed in them."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, text = book.add_worksheet(), book.add_format({"num_format": "@"})
        heading = book.add_format({"bold": True, "bg_color": "#1d3d31", "font_color": "#f5eedd"})
        for index, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(index, index, min(max(map(len, cells)) + 3, WIDEST), text)
            for number, cell in enumerate(cells):
                if cell:
                    sheet.write_string(number, index, cell, text if number else heading)
        sheet.freeze_panes(1, 1)
    return file.getvalue()


FORMATS = {
    "csv": (as_csv, "text/csv; charset=utf-8"),
    "xlsx": (as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
