"""A pass over a workbook's XML before calamine sees it.

Calamine allocates the whole rectangle around a sheet's cells and expands every repeat, so a file
of a few hundred bytes could ask for gigabytes. It also gives 0.45 for a cell shown as 45 %, and
no format: the percentages are noted on the way.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from xml.parsers import expat

from play.imports.reading.grid import MAX_CELLS, MAX_UNPACKED, check_cell, check_extent
from rules.refusal import Refusal, _

MAX_ELEMENTS = 3 * MAX_CELLS
MAX_DEPTH = 50

Attributes = Mapping[str, str]
Place = tuple[int, int]  # Row and column, from 1.


class Survey(ABC):
    """`read` each part in turn. Bad XML raises ExpatError, ValueError or LookupError."""

    def __init__(self) -> None:
        self.elements = self.cells = self.characters = 0

    @abstractmethod
    def wants(self, part: str) -> bool: ...

    @abstractmethod
    def start(self, tag: str, given: Attributes) -> None: ...

    @abstractmethod
    def end(self, tag: str) -> None: ...

    @abstractmethod
    def percentages(self, sheet: str) -> set[Place]: ...

    def part_of(self, sheet: str) -> str:
        """Where its cells are written."""
        return sheet

    def read(self, part: str, xml: bytes) -> None:
        self.part, self.path, self.texts = part, list[str](), list[str]()
        self.begin_sheet()
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _no_doctype
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self.texts.append
        parser.Parse(xml, True)

    def begin_sheet(self) -> None:
        self.row = self.column = self.height = self.width = 0

    def text(self) -> str:
        """All that was met since the last call."""
        text = "".join(self.texts)
        self.texts.clear()
        return text

    def fill(self, row: int, column: int, length: int, copies: int = 1) -> None:
        """Count a cell that holds something, or a run of them that ends at this place."""
        if row > self.height or column > self.width:
            self.cells -= self.height * self.width
            self.height, self.width = max(self.height, row), max(self.width, column)
            self.cells += self.height * self.width
            check_extent(row, column, self.cells)
        check_cell(row, length)
        self.characters += length * copies
        if self.characters > MAX_UNPACKED:
            raise too_much()

    def _start(self, tag: str, given: Attributes) -> None:
        self.elements += 1
        if self.elements > MAX_ELEMENTS or len(self.path) > MAX_DEPTH:
            raise too_much()
        self.start(tag, given)
        self.path.append(tag)

    def _end(self, tag: str) -> None:
        self.path.pop()
        self.end(tag)


def too_much() -> Refusal:
    return Refusal(
        _("Once unpacked, this file holds too much. Copy the list alone into a new file.")
    )


def positive(text: str | int) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def _no_doctype(*_declared: object) -> None:
    raise ValueError("A workbook has no DOCTYPE, and one could declare entities.")
