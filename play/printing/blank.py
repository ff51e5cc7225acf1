"""A sheet to fill in by hand: the game's specimen with its values rubbed out."""

from dataclasses import replace

from play.printing.games import printer_of
from play.printing.printable import Group, Printable, Score, Table
from rules.rulebook import Rulebook

BOXES = 30
SPARE_SKILLS = 3  # One row.
UNLISTED_SKILLS = 12  # For a group that the specimen leaves empty.
SPARE_ROWS = 6
GEAR_LINES = 24


def blank_sheet(game: str, book: Rulebook) -> Printable:
    printer = printer_of(game)
    full = printer.figures(printer.specimen(book), book, {})
    figures = replace(
        full,
        identity=_erased(full.identity),
        characteristics=[replace(one, scores=_erased(one.scores)) for one in full.characteristics],
        vitals=_erased(full.vitals),
        skills=[_with_room(group) for group in full.skills],
        weapons=_emptied(full.weapons),
        tables=[_emptied(table) for table in full.tables],
        track=replace(full.track, total=BOXES, lost=0),
        states=[],
    )
    return Printable("", "", figures, gear=[Score("")] * GEAR_LINES)


def _erased(scores: list[Score]) -> list[Score]:
    return [replace(score, value="", note=score.hint) for score in scores]


def _with_room(group: Group) -> Group:
    spare = (-len(group.scores) % SPARE_SKILLS or SPARE_SKILLS) if group.scores else UNLISTED_SKILLS
    return replace(group, scores=_erased(group.scores) + [Score("")] * spare)


def _emptied(table: Table) -> Table:
    kept = [row[: table.printed] for row in table.rows] if table.printed else [[]] * SPARE_ROWS
    return replace(table, rows=[row + [""] * (len(table.heads) - len(row)) for row in kept])
