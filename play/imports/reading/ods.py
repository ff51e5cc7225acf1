"""The survey of an OpenDocument spreadsheet."""

from itertools import product

from play.imports.reading.survey import Attributes, Place, Survey, positive

_TABLE, _ROW = "table:table", "table:table-row"
_CELLS = ("table:table-cell", "table:covered-table-cell")
_GRID = (_TABLE, _ROW, *_CELLS)


class OdsSurvey(Survey):
    def __init__(self) -> None:
        super().__init__()
        self.sheet = ""
        self.percents: dict[str, set[Place]] = {}
        self.rows = self.columns = 1  # How often the current row and cell are repeated.
        self.spaces = 0
        self.cell: Attributes = {}

    def wants(self, part: str) -> bool:
        return part in ("mimetype", "content.xml", "meta-inf/manifest.xml")

    def start(self, tag: str, given: Attributes) -> None:
        if tag in _GRID and not {tag, *_CELLS}.isdisjoint(self.path):
            raise ValueError("A table within a table.")
        if tag in _CELLS:
            self.columns = positive(given.get("table:number-columns-repeated", 1))
            self.column += self.columns
            self.cell, self.spaces = given, 0
            self.text()
        elif tag == _ROW:
            self.rows = positive(given.get("table:number-rows-repeated", 1))
            self.row, self.column = self.row + self.rows, 0
        elif tag == "text:s":
            self.spaces += positive(given.get("text:c", 1))
        elif tag == _TABLE:
            self.sheet = given.get("table:name", "")
            self.begin_sheet()

    def end(self, tag: str) -> None:
        if tag not in _CELLS or not any("value" in key or "formula" in key for key in self.cell):
            return
        length = len(self.text()) + self.spaces + max(map(len, self.cell.values()))
        self.fill(self.row, self.column, length, self.rows * self.columns)
        if self.cell.get("office:value-type") == "percentage":
            rows = range(self.row, self.row - self.rows, -1)
            columns = range(self.column, self.column - self.columns, -1)
            self.percents.setdefault(self.sheet, set()).update(product(rows, columns))

    def percentages(self, sheet: str) -> set[Place]:
        return self.percents.get(sheet, set())
