"""What an import would do, row by row. Nothing is saved until the GM has seen it."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from play.fights.steps import Hand
from play.imports.cells import text_of
from play.imports.reading.table import NAME, Row, Table
from rules import names
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.text import fold


class Verdict(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    SAME = "same"  # It is there already, and is left as it is.
    PROBLEM = "problem"


@dataclass(slots=True)
class Line:
    row: Row
    headings: Mapping[str, str]
    name: str = ""
    outcome: Verdict = Verdict.NEW
    # In words: label, before and after. Worked out only for the rows on the page.
    details: Callable[[], Sequence[tuple[str, str, str]]] = tuple
    warnings: list[Refusal] = field(default_factory=list)
    problems: list[Refusal] = field(default_factory=list)

    @property
    def verdict(self) -> Verdict:
        return Verdict.PROBLEM if self.problems else self.outcome

    def read[T](self, key: str, read: Callable[[str], T]) -> T | None:
        """The value of a cell. None if it is blank or, with a problem noted, unreadable."""
        try:
            return read(text_of(self.row.cells[key])) if key in self.row.cells else None
        except Refusal as refusal:
            self.fault(self.headings[key], refusal)
            return None

    def fault(self, heading: object, reason: Refusal) -> None:
        self.problems.append(Refusal(_("%(name)s: %(reason)s"), name=heading, reason=[reason]))


@dataclass
class Plan:
    lines: list[Line]
    save: Callable[[Hand], None]
    book: Rulebook | None = None  # The campaign's rulebook afterwards, if it changes.
    unread: Sequence[tuple[str, Refusal | None]] = ()  # Of a stat block, with the reason.


def lines_of(table: Table) -> Iterator[Line]:
    """Each row's line, with its name read."""
    for row in table.rows:
        line = Line(row, table.headings)
        line.name = line.read(NAME, names.clean) or ""
        if NAME not in row.cells:
            line.problems.append(Refusal(_("This line needs a name.")))
        if row.overflows:
            line.problems.append(
                Refusal(
                    _(
                        "This row has more cells than there are headings. "
                        "Put quotation marks around a value that holds the separator."
                    )
                )
            )
        yield line


class Seen:
    """Two rows about one thing: a plain repeat is passed over, a disagreement is a problem."""

    def __init__(self) -> None:
        self.firsts: dict[Hashable, tuple[int, Any]] = {}

    def repeats(self, line: Line, content: object, key: str = "") -> bool:
        number, first = self.firsts.setdefault(key or fold(line.name), (line.row.number, content))
        if number == line.row.number:
            return False
        line.outcome = Verdict.SAME
        if first == content:
            line.warnings.append(Refusal(_("The same as row %(row)s."), row=number))
        else:
            message = _("Row %(row)s already gives “%(name)s”, with other values. Keep only one.")
            line.problems.append(Refusal(message, row=number, name=line.name))
        return True
