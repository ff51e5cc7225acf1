"""The second step: characteristics, rolled or bought."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, cast

from django.http import QueryDict

from pages import fragments
from pages.wording import say
from rules import dice, talamh
from rules.talamh import Rulebook, creation
from rules.talamh.creation import Draft
from rules.talamh.creation.draft import Method
from rules.talamh.keys import CHARACTERISTIC
from sheets.creation.fields import numbers, text
from sheets.creation.throws import Fall, fall, thrown
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.talamh.creation.guided import due, read
from sheets.games.talamh.table import book_of
from sheets.seat import Seat


class Row(NamedTuple):
    key: str
    name: str
    description: str
    value: int | None
    chance: int  # Of an ordinary test.
    dice: str
    fall: Fall | None
    bounds: tuple[int, int] | None  # When it is bought.


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book = book_of(seat)
    draft, rules = _by_the_table(read(choices), book), book.creation
    values, is_bought = creation.characteristics(draft, book), draft.method == "points"
    sources = dict([draft.swapped, draft.swapped[::-1]]) if draft.swapped else {}
    rows = []
    for key, entry in book.characteristics.items():
        score = values.get(key, 0) * book.switches.characteristic_multiplier
        rows.append(
            Row(
                *(key, say(entry.name), say(entry.description), values.get(key)),
                *(talamh.odds(score, book.switches).success, entry.dice),
                None if is_bought else fall(draft, CHARACTERISTIC + sources.get(key, key)),
                (rules.lowest_bought, rules.highest_bought) if is_bought else None,
            )
        )
    can_choose = book.switches.characteristics_method == "either"
    return {
        "rows": fragments.rows("sheets/talamh/creation/characteristic.html", rows),
        "values": rows if values else [],
        "total": sum(values.values()),
        "is_bought": is_bought,
        "budget": creation.points_budget(draft, book),
        "odds": _odds(book) if can_choose else None,
        "rules": rules,
        "due": {} if is_bought else due(draft, book, "characteristics"),
        "swapped": [say(book.characteristics[key].name) for key in draft.swapped or ()],
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book = book_of(seat)
    draft = _by_the_table(read(choices), book)
    if sent := numbers(form, CHARACTERISTIC):
        lowest = book.creation.lowest_bought
        values = {key: lowest if value is None else value for key, value in sent.items()}
        draft = creation.buy_characteristics(draft, book, values)
    if "method" in form:
        draft = creation.choose_method(draft, book, cast(Method, text(form, "method")))
    if form.get("do") == "swap":
        draft = creation.swap(draft, book, text(form, "first"), text(form, "second"))
    if form.get("do") == "roll":
        source = thrown(seat, form, due(draft, book, "characteristics"))
        return edit(creation.roll_characteristics(draft, book, source))
    return edit(draft)


def _by_the_table(draft: Draft, book: Rulebook) -> Draft:
    """Where the table allows one method, nobody has to choose it."""
    allowed = book.switches.characteristics_method
    return draft if allowed == "either" else creation.choose_method(draft, book, allowed)


@lru_cache(maxsize=64)
def _odds(book: Rulebook) -> tuple[int, int]:
    """The dice's mean total, and their chance in 100 of beating the points."""
    totals = {0: Fraction(1)}
    for entry in book.characteristics.values():
        added: dict[int, Fraction] = defaultdict(Fraction)
        for value, chance in dice.parse(entry.dice).distribution().items():
            for total, so_far in totals.items():
                added[total + value] += so_far * chance
        totals = added
    better = sum(p for total, p in totals.items() if total > book.creation.characteristic_points)
    return round(sum(total * p for total, p in totals.items())), round(better * 100)
