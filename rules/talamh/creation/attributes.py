"""Characteristics, rolled or bought, and what follows from them."""

from collections.abc import Iterator, Mapping
from typing import get_args

from rules.dice import Dice
from rules.drafts import Budget, Progress, record, total
from rules.refusal import Refusal, _, check_range
from rules.talamh.book import Rulebook
from rules.talamh.creation.draft import Draft, Method, progress
from rules.talamh.health import full_hit_points
from rules.talamh.keys import CHARACTERISTIC


def choose_method(draft: Draft, book: Rulebook, method: Method) -> Draft:
    """Each method keeps its own values, so switching back finds the same dice or points."""
    if refusal := forbidden(book, method):
        raise refusal
    if method == "points":
        draft = draft.but(bought=_bought(draft, book))
    return draft.but(method=method)


def roll_characteristics(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    """Choose the dice, and throw them once. Typed faces follow the rulebook's order."""
    return progress(draft, record(choose_method(draft, book, "roll"), wanted(draft, book), dice))


def swap(draft: Draft, book: Rulebook, first: str, second: str) -> Draft:
    """Exchange two rolled values, in place of any earlier swap. Blank or equal keys undo it."""
    if first == second or not (first and second):
        return draft.but(swapped=None)
    if draft.method != "roll" or not {first, second} <= characteristics(draft, book).keys():
        raise Refusal(_("Only two rolled characteristics can be swapped."))
    return draft.but(swapped=(first, second))


def buy_characteristics(draft: Draft, book: Rulebook, values: Mapping[str, int]) -> Draft:
    """Choose points, and set some values. Overspending is saved, and shows in `problems`."""
    draft, rules = choose_method(draft, book, "points"), book.creation
    for key, value in values.items():
        if key not in book.characteristics:
            raise Refusal(_("“%(name)s” is not on this sheet."), name=key)
        name = book.characteristics[key].name
        check_range(value, rules.lowest_bought, rules.highest_bought, name)
    return draft.but(bought={**draft.bought, **values})


def characteristics(draft: Draft, book: Rulebook) -> dict[str, int]:
    """All of them, or none while they are still to be rolled or bought."""
    if draft.method == "points":
        return _bought(draft, book)
    values = {}
    for key, entry in book.characteristics.items():
        value = total(draft, CHARACTERISTIC + key, entry.dice)
        if value is None:
            return {}
        values[key] = max(1, value)
    if draft.swapped and set(draft.swapped) <= values.keys():
        first, second = draft.swapped
        values[first], values[second] = values[second], values[first]
    return values


def points_budget(draft: Draft, book: Rulebook) -> Budget:
    return Budget(book.creation.characteristic_points, sum(_bought(draft, book).values()))


def traits(draft: Draft, book: Rulebook) -> dict[str, int]:
    """Empty until there are characteristics."""
    values = characteristics(draft, book)
    return {key: max(0, trait.start(values)) for key, trait in book.traits.items() if values}


def hit_points(draft: Draft, book: Rulebook) -> int:
    """0 until there are characteristics."""
    values = characteristics(draft, book)
    return full_hit_points(book, values) if values else 0


def wanted(draft: Draft, book: Rulebook) -> dict[str, str]:
    return {CHARACTERISTIC + key: entry.dice for key, entry in book.characteristics.items()}


def forbidden(book: Rulebook, method: Method) -> Refusal | None:
    allowed = book.switches.characteristics_method
    if method not in get_args(Method):
        return Refusal(_("Roll the characteristics or buy them with points."))
    if allowed in ("either", method):
        return None
    if allowed == "roll":
        return Refusal(_("At this table, characteristics are rolled."))
    return Refusal(_("At this table, characteristics are bought with points."))


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    values, rules = characteristics(draft, book), book.creation
    if not (draft.method and values):
        yield Refusal(_("The characteristics are not set yet."))
    elif refusal := forbidden(book, draft.method):
        yield refusal
    elif draft.method == "points":
        if (left := points_budget(draft, book).left) < 0:
            yield Refusal(_("The characteristics are over budget by %(over)s."), over=-left)
        for key, value in values.items():
            try:
                name = book.characteristics[key].name
                check_range(value, rules.lowest_bought, rules.highest_bought, name)
            except Refusal as outside:
                yield outside


def _bought(draft: Draft, book: Rulebook) -> dict[str, int]:
    """Until the player moves them, the points are spread evenly."""
    rules = book.creation
    even = min(rules.characteristic_points // len(book.characteristics), rules.highest_bought)
    return {key: draft.bought.get(key, even) for key in book.characteristics}
