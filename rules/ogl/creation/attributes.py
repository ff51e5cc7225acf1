"""Characteristics: rolled, rearranged, and raised by an experienced start."""

from collections.abc import Iterator, Mapping

from rules.dice import Dice
from rules.drafts import Budget, Progress, pick, progress, record, total, unrolled
from rules.ogl.book import Rulebook
from rules.ogl.creation.draft import Draft
from rules.ogl.creation.identity import rank_of
from rules.ogl.keys import CHARACTERISTIC, find
from rules.refusal import Refusal, _, check_range


def roll_characteristics(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    """All seven in the rulebook's order, then the rank's extra points: whichever are unrolled."""
    return progress(draft, record(draft, wanted(draft, book), dice))


def swap(draft: Draft, book: Rulebook, first: str, second: str) -> Draft:
    """Exchange two rolls, on top of earlier swaps. They must have used the same dice."""
    one, other = (find(book.characteristics, key) for key in (first, second))
    if not book.switches.may_rearrange:
        raise Refusal(_("At this table, characteristics stay as they were rolled."))
    if not rolled(draft, book):
        raise Refusal(_("The characteristics are not set yet."))
    if one.dice != other.dice:
        raise Refusal(
            _("%(name)s and %(other)s are rolled with different dice, and cannot be swapped."),
            name=one.name,
            other=other.name,
        )
    swapped = {first: draft.takes.get(second, second), second: draft.takes.get(first, first)}
    return draft.but(takes={k: v for k, v in {**draft.takes, **swapped}.items() if k != v})


def set_raises(draft: Draft, book: Rulebook, raises: Mapping[str, int]) -> Draft:
    """Set some characteristics' extra points. Overspending is saved, and shows in `problems`."""
    for key, points in raises.items():
        name = find(book.characteristics, key).name
        check_range(points, 0, book.improvement.highest_characteristic, name)
    return draft.but(raises={key: n for key, n in {**draft.raises, **raises}.items() if n})


def suggest_raises(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    """Place the extra characteristic points that are left."""
    values, raises = characteristics(draft, book), dict(draft.raises)
    for _point in range(raise_budget(draft, book).left):
        if below := [k for k, n in values.items() if n < book.improvement.highest_characteristic]:
            key = pick(below, dice)
            values[key], raises[key] = values[key] + 1, raises.get(key, 0) + 1
    return draft.but(raises=raises)


def rolled(draft: Draft, book: Rulebook) -> dict[str, int]:
    """After any swaps, before any raises. Empty until all are rolled."""
    takes, values = draft.takes if book.switches.may_rearrange else {}, {}
    for key, entry in book.characteristics.items():
        value = total(draft, CHARACTERISTIC + takes.get(key, key), entry.dice)
        if value is None:
            return {}
        values[key] = max(1, value)
    return values


def characteristics(draft: Draft, book: Rulebook) -> dict[str, int]:
    """All of them, or none while they are still to be rolled."""
    raises = _raises(draft, book)
    return {key: value + raises.get(key, 0) for key, value in rolled(draft, book).items()}


def raise_budget(draft: Draft, book: Rulebook) -> Budget:
    return Budget(_extra_points(draft, book), sum(_raises(draft, book).values()))


def wanted(draft: Draft, book: Rulebook) -> dict[str, str]:
    rank = rank_of(draft, book)
    dice = {CHARACTERISTIC + key: entry.dice for key, entry in book.characteristics.items()}
    return dice | {f"rank.{rank}": book.ranks[rank].characteristic_points}


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if unrolled(draft, wanted(draft, book)):
        yield Refusal(_("The characteristics are not set yet."))
        return
    if (left := raise_budget(draft, book).left) < 0:
        yield Refusal(_("The characteristics are over budget by %(over)s."), over=-left)
    values, highest = characteristics(draft, book), book.improvement.highest_characteristic
    for key in _raises(draft, book):
        try:
            check_range(values[key], 1, highest, book.characteristics[key].name)
        except Refusal as outside:
            yield outside


def _extra_points(draft: Draft, book: Rulebook) -> int:
    rank = rank_of(draft, book)
    return total(draft, f"rank.{rank}", book.ranks[rank].characteristic_points) or 0


def _raises(draft: Draft, book: Rulebook) -> dict[str, int]:
    """A rank with no points sets them aside, for the player would have nowhere to take them off."""
    if not _extra_points(draft, book):
        return {}
    return {key: n for key, n in draft.raises.items() if key in book.characteristics}
