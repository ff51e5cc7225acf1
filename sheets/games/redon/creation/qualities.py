"""The second step: the qualities, each of which may be thrown again at a growing penalty."""

from fractions import Fraction
from typing import Any, NamedTuple

from django.http import QueryDict

from pages.wording import say
from rules.redon import Rulebook, creation
from rules.redon.book import entry
from rules.redon.creation import Draft, QualityLine
from rules.redon.creation.attributes import MAX_THROWS
from rules.redon.keys import CHARACTERISTIC
from sheets.creation.fields import number, text
from sheets.creation.throws import Due, Fall, fall, named, thrown
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.redon.creation.guided import due, read
from sheets.games.redon.creation.lines import subject_of
from sheets.games.redon.table import book_of
from sheets.seat import Seat


class Again(NamedTuple):
    """The next throw. Its chances are in 100."""

    do: str  # It holds how many throws the player has seen.
    due: Due
    penalty: int
    better: int
    same: int
    worse: int


class Row(NamedTuple):
    key: str
    name: str
    description: str
    dice: str
    line: QualityLine | None = None
    fall: Fall | None = None
    penalty: int = 0
    again: Again | None = None


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    lines = creation.quality_lines(draft, book)
    rows: dict[bool, list[Row]] = {True: [], False: []}
    for key, quality in book.characteristics.items():
        row = Row(key, say(quality.name), say(quality.description), quality.dice)
        if line := lines.get(key):
            row = row._replace(
                line=line,
                fall=fall(draft, f"{CHARACTERISTIC}{key}.{line.throws}"),
                penalty=-line.penalty,
                again=_again(draft, book, key, line.throws) if line.throws < MAX_THROWS else None,
            )
        rows[quality.major].append(row)
    return {
        "groups": rows.items(),
        "due": due(draft, book, "qualities"),
        "height": creation.height(draft, book),
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    do, _dash, which = text(form, "do").partition("-")
    if do == "roll":
        dice = thrown(seat, form, due(draft, book, "qualities"))
        return edit(creation.roll_qualities(draft, book, dice))
    if do == "again":
        key, _dash, seen = which.rpartition("-")
        throws = number(seen) or 0
        dice = thrown(seat, form, _next_dice(book, key, throws))
        return edit(creation.reroll(draft, book, key, throws, dice))
    return edit(draft)


def _next_dice(book: Rulebook, key: str, throws: int) -> Due:
    subject, dice = f"{CHARACTERISTIC}{key}.{throws + 1}", entry(book.characteristics, key).dice
    return named({subject: dice}, book, subject_of)


def _again(draft: Draft, book: Rulebook, key: str, throws: int) -> Again:
    odds = creation.reroll_odds(draft, book, key)
    chances = map(_percent, (odds.better, odds.same, odds.worse))
    return Again(f"again-{key}-{throws}", _next_dice(book, key, throws), -odds.penalty, *chances)


def _percent(chance: Fraction) -> int:
    return round(chance * 100)
