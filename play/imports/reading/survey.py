"""A pass over a workbook's XML before calamine sees it.

Calamine allocates the whole rectangle around a sheet's cells and expands every repeat, so a file
of a few hundred bytes could ask for gigabytes. It also gives 0.45 for a cell shown as 45 %, and
no format: the percentages are noted on the way.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from xml.parsers import expat

from play.imports.reading.grid import (
    MAX_CELL_LENGTH,
    MAX_CELLS,
    MAX_UNPACKED,
    check_cell,
    check_extent,
)
from rules.refusal import Refusal, _

MAX_ELEMENTS = 3 * MAX_CELLS
MAX_DEPTH = 50
_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,9})")
_LITERALS = re.compile(r'"[^"]*"|\\.|_.')  # In a number format, where a % is only a character.
_ODS_CELLS = ("table-cell", "covered-table-cell")
_ODS_VALUES = ("value", "value-type", "string-value", "date-value", "time-value", "boolean-value")

Attributes = Mapping[str, str]
Place = tuple[int, int]  # Row and column, from 1.


@dataclass
class Area:
    """One sheet."""

    height: int = 0
    width: int = 0
    styles: dict[Place, str] = field(default_factory=dict)  # XLSX: an index. ODS: "%".


class Survey:
    """`read` each part in turn, shared strings first. Bad XML raises ExpatError or ValueError."""

    def __init__(self) -> None:
        self.areas: dict[str, Area] = {}  # By part for XLSX, by sheet for ODS.
        self.links: dict[str, str] = {}  # From a sheet's name to a link's id, and on to its part.
        self.targets: dict[str, str] = {}
        self.formats = {"9": "0%", "10": "0.00%"}
        self.style_formats: list[str] = []
        self.strings: list[int] = []  # The length of each shared string.
        self.elements = self.cells = self.characters = 0

    def read(self, name: str, xml: bytes) -> None:
        self.part, self.path, self.area = name, list[str](), Area()
        self.areas[name] = self.area
        self.row = self.column = self.length = 0
        self.rows = self.columns = 1  # How often the current row and cell are repeated.
        self.style, self.value, self.is_shared, self.is_filled = "", "", False, False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _no_doctype
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.Parse(xml, True)

    def percentages(self, sheet: str) -> set[Place]:
        part = self.targets.get(self.links.get(sheet, ""), "").lower().removeprefix("/")
        area = self.areas.get("xl/" + part.removeprefix("xl/")) or self.areas.get("ods:" + sheet)
        shown = {"%"} | {
            str(index)
            for index, number in enumerate(self.style_formats)
            if "%" in _LITERALS.sub("", self.formats.get(number, ""))
        }
        return {place for place, style in area.styles.items() if style in shown} if area else set()

    def _start(self, name: str, given: Attributes) -> None:
        tag = name.rpartition(":")[2]
        self.path.append(tag)
        self.elements += 1
        if self.elements > MAX_ELEMENTS or len(self.path) > MAX_DEPTH:
            raise too_much()
        if tag == "c":
            self._xlsx_cell(given)
        elif tag in ("v", "is", "f"):
            self.is_filled = True
        elif tag in _ODS_CELLS:
            self._ods_cell(given)
        elif tag == "row":
            self.row, self.column = _count(given.get("r", self.row + 1)), 0
        elif tag == "table-row":
            self.row, self.column = self.row + 1, 0
            self.rows = _count(given.get("table:number-rows-repeated", 1))
        elif tag == "s":
            self.length += _count(given.get("text:c", 1))
            check_cell(self.row, self.length)
        elif tag == "si":
            self.length = 0
        else:
            self._note(tag, given)

    def _note(self, tag: str, given: Attributes) -> None:
        if tag == "table" and "table:name" in given:
            self.area = self.areas["ods:" + given["table:name"]] = Area()
            self.row = 0
        elif tag == "sheet":
            link = next((value for key, value in given.items() if key.endswith(":id")), "")
            self.links[given.get("name", "")] = link
        elif tag == "Relationship" and self.part.endswith("workbook.xml.rels"):
            self.targets[given.get("Id", "")] = given.get("Target", "")
        elif tag == "numFmt" and "numFmts" in self.path:
            self.formats[given.get("numFmtId", "")] = given.get("formatCode", "")[:255]
        elif tag == "xf" and "cellXfs" in self.path:
            self.style_formats.append(given.get("numFmtId", ""))
        elif tag == "sst" and int(given.get("uniqueCount", 0)) > MAX_CELLS:
            raise too_much()

    def _xlsx_cell(self, given: Attributes) -> None:
        self.column += 1
        if "r" in given:
            if not (found := _REFERENCE.fullmatch(given["r"])):
                raise ValueError(given["r"])
            self.row, self.column = _count(found[2]), 0
            for letter in found[1].upper():
                self.column = self.column * 26 + ord(letter) - ord("@")
        self.style, self.is_shared = given.get("s", "0"), given.get("t") == "s"
        self.value, self.length, self.is_filled = "", 0, False

    def _ods_cell(self, given: Attributes) -> None:
        self.columns = _count(given.get("table:number-columns-repeated", 1))
        self.column += self.columns
        self.style = "%" if given.get("office:value-type") == "percentage" else ""
        formula = given.get("table:formula", "")
        self.is_filled = bool(formula) or any(f"office:{key}" in given for key in _ODS_VALUES)
        self.length = len(formula) + len(given.get("office:string-value", ""))

    def _text(self, text: str) -> None:
        self.length += len(text)
        if self.is_shared and self.path[-1] == "v":
            self.value += text

    def _end(self, name: str) -> None:
        tag = self.path.pop()
        if tag == "si":
            self.strings.append(self.length)
        elif tag == "table-row":
            self.row, self.rows = self.row + self.rows - 1, 1
        elif self.is_filled and (tag == "c" or tag in _ODS_CELLS):
            self._filled()

    def _filled(self) -> None:
        area, last = self.area, self.row + self.rows - 1
        length = self.strings[int(self.value)] if self.value.strip() else self.length
        if last > area.height or self.column > area.width:
            self.cells -= area.height * area.width
            area.height, area.width = max(area.height, last), max(area.width, self.column)
            self.cells += area.height * area.width
            check_extent(last, self.column, self.cells)
        self.characters += length * self.rows * self.columns
        if length > MAX_CELL_LENGTH:
            check_cell(self.row, length)
        if self.characters > MAX_UNPACKED:
            raise too_much()
        if self.style:
            for row in range(self.row, last + 1):
                for column in range(self.column - self.columns + 1, self.column + 1):
                    area.styles[row, column] = self.style


def too_much() -> Refusal:
    return Refusal(
        _("Once unpacked, this file holds too much. Copy the list alone into a new file.")
    )


def _count(text: str | int) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def _no_doctype(*_declared: object) -> None:
    raise ValueError("A workbook has no DOCTYPE, and one could declare entities.")
