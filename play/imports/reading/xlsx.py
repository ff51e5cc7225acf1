"""The survey of an Excel workbook. Its shared strings must be read before its sheets."""

import re
from posixpath import normpath

from play.imports.reading.grid import MAX_CELLS
from play.imports.reading.survey import Attributes, Place, Survey, positive, too_much

STRINGS = "xl/sharedstrings.xml"
_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,9})")
_LITERALS = re.compile(r'"[^"]*"|\\.|_.')  # In a number format, where a % is only a character.


class XlsxSurvey(Survey):
    def __init__(self) -> None:
        super().__init__()
        self.links: dict[str, str] = {}  # From a sheet's name to a link's id,
        self.targets: dict[str, str] = {}  # and on to its part.
        self.percent_formats = {"9", "10"}  # These two are built in.
        self.formats: list[str] = []  # By style.
        self.styles: dict[str, dict[Place, str]] = {}  # Of the numbers, by part.
        self.strings: list[int] = []  # Their lengths.
        self.cell: Attributes = {}
        self.cell_row = 0

    def wants(self, part: str) -> bool:
        return part.endswith((".xml", ".rels"))

    def start(self, tag: str, given: Attributes) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "c":
            self.cell, self.cell_row, self.column = given, max(1, self.row), self.column + 1
            if "r" in given:
                self.cell_row, self.column = _place(given["r"])
        elif tag in ("v", "is", "si"):
            self.text()
        elif tag == "row":
            self.row, self.column = positive(given.get("r", self.row + 1)), 0
        else:
            self._note(tag, given)

    def end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "si":
            if self.part != STRINGS:
                raise ValueError("Shared strings out of their place.")
            self.strings.append(len(self.text()))
        elif tag in ("v", "is") and self.path and self.path[-1].rpartition(":")[2] == "c":
            text, kind = self.text(), self.cell.get("t", "n")
            is_shared = kind == "s" and tag == "v"
            length = self.strings[positive(int(text) + 1) - 1] if is_shared else len(text)
            self.fill(self.cell_row, self.column, length)
            if kind == "n":
                style = self.cell.get("s", "0")
                self.styles.setdefault(self.part, {})[self.cell_row, self.column] = style

    def part_of(self, sheet: str) -> str:
        target = self.targets[self.links[sheet]].lower().replace("\\", "/")
        return normpath("xl/" + target.removeprefix("/").removeprefix("xl/"))

    def percentages(self, sheet: str) -> set[Place]:
        shown = {
            str(at) for at, number in enumerate(self.formats) if number in self.percent_formats
        }
        return {
            at for at, style in self.styles.get(self.part_of(sheet), {}).items() if style in shown
        }

    def _note(self, tag: str, given: Attributes) -> None:
        within = self.path[-1].rpartition(":")[2] if self.path else ""
        if tag == "sheet":
            link = next((value for key, value in given.items() if key.endswith(":id")), "")
            self.links[given.get("name", "")] = link
        elif tag == "Relationship" and self.part.endswith("workbook.xml.rels"):
            self.targets[given.get("Id", "")] = given.get("Target", "")
        elif (within, tag) == ("numFmts", "numFmt"):
            if "%" in _LITERALS.sub("", given.get("formatCode", "")[:255]):
                self.percent_formats.add(given.get("numFmtId", ""))
        elif (within, tag) == ("cellXfs", "xf"):
            self.formats.append(given.get("numFmtId", ""))
        elif tag == "sst" and int(given.get("uniqueCount", 0)) > MAX_CELLS:
            raise too_much()


def _place(reference: str) -> Place:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("@")
    return positive(found[2]), column
