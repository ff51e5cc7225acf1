"""XLSX and ODS files."""

import io
import zlib
from collections.abc import Iterator, Sequence
from xml.parsers.expat import ExpatError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from play.imports.reading.grid import MAX_UNPACKED, Grid, Spoilt, grid_of
from play.imports.reading.ods import OdsSurvey
from play.imports.reading.survey import Survey, too_much
from play.imports.reading.xlsx import STRINGS, XlsxSurvey
from rules.refusal import Refusal, _

ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"  # Also what wraps an XLSX that has a password.
MAX_PARTS = 1000
MAX_SHEETS = 100
_DAMAGED = (
    *(BadZipFile, zlib.error, EOFError, RuntimeError),
    *(ExpatError, ValueError, LookupError, CalamineError, OverflowError),
)


def read(data: bytes) -> list[Grid]:
    """The sheets that are visible and hold something."""
    if data.startswith(OLD_EXCEL):
        raise Refusal(
            _("This is an old XLS file, or it has a password. Save it as XLSX, ODS or CSV.")
        )
    try:
        checked, survey = _surveyed(data)
        book = CalamineWorkbook.from_filelike(checked)
        grids = [grid_of(name, _rows(book, name, survey)) for name in _visible(book, survey)]
    except Refusal:
        raise
    except BaseException as error:
        # Calamine panics on some dates, and pyo3's class for a panic cannot be imported.
        if not isinstance(error, _DAMAGED) and type(error).__name__ != "PanicException":
            raise
        raise Refusal(
            _("This file is damaged, has a password, or is not a spreadsheet. Save it again.")
        ) from None
    return [grid for grid in grids if grid.rows]


def _surveyed(data: bytes) -> tuple[io.BytesIO, Survey]:
    """A new archive of the parts that were surveyed, so that calamine can read no other."""
    checked = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(checked, "w") as copy:
        parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}
        survey = OdsSurvey() if "mimetype" in parts else XlsxSurvey()
        parts = {name: part for name, part in parts.items() if survey.wants(name)}
        if len(parts) > MAX_PARTS or sum(p.file_size for p in parts.values()) > MAX_UNPACKED:
            raise too_much()
        for name in sorted(parts, key=lambda name: name != STRINGS):
            part = parts[name]
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile
            with archive.open(part) as file:
                xml = file.read(part.file_size)  # With no size, zipfile inflates all there is.
            if xml and name != "mimetype":
                survey.read(name, xml)
            copy.writestr(part.filename, xml)
    checked.seek(0)
    return checked, survey


def _visible(book: CalamineWorkbook, survey: Survey) -> list[str]:
    if len(book.sheet_names) > MAX_SHEETS:
        raise Refusal(_("This file has more than %(limit)s sheets."), limit=MAX_SHEETS)
    # Two names for one part would have it expanded twice, and counted once.
    if len(set(map(survey.part_of, book.sheet_names))) < len(book.sheet_names):
        raise too_much()
    return [one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible]


def _rows(book: CalamineWorkbook, name: str, survey: Survey) -> Iterator[list[str]]:
    percentages, sheet = (
        survey.percentages(name),
        book.get_sheet_by_name(name, load_merged_cells=False),
    )
    rows: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for number, row in enumerate(rows, 1):
        yield [_text(cell, (number, column) in percentages) for column, cell in enumerate(row, 1)]


def _text(cell: object, is_percentage: bool) -> str:
    if isinstance(cell, str | bool):
        return str(cell)
    if isinstance(cell, int | float):
        return f"{_number(cell * 100)} %" if is_percentage else _number(cell)
    return Spoilt(cell.value if isinstance(cell, CellError) else cell)


def _number(value: float) -> str:
    """Never with three decimals, which in typed text could be thousands."""
    text = f"{value:.8f}".rstrip("0").removesuffix(".")
    return text + "0" if text[-4:-3] == "." else text
