"""A draft's dice: those still to throw, and how the others fell."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from django.http import QueryDict

from rules import dice
from rules.arithmetic import Pool, leaves
from rules.drafts import Draft
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from sheets.creation.fields import text
from sheets.seat import Seat

Due = dict[str, tuple[str, str]]  # By subject, a name and dice, as throw.html lists them.


class Fall(NamedTuple):
    faces: tuple[tuple[int, bool], ...]  # Each with whether it was dropped.
    typed: bool


def fall(draft: Draft, subject: str) -> Fall | None:
    roll = draft.rolls.get(subject)
    if roll is None:
        return None
    dropped, start = [], 0
    for pool in leaves(dice.parse(roll.dice).tree):
        if isinstance(pool, Pool):
            places, start = range(start, start + pool.count), start + pool.count
            best = sorted(places, key=roll.faces.__getitem__, reverse=not pool.lowest)
            dropped += best[pool.kept :]
    return Fall(tuple((face, n in dropped) for n, face in enumerate(roll.faces)), roll.typed)


def named[Book: Rulebook](
    wanted: Mapping[str, str], book: Book, subject_of: Callable[[Book, str], str]
) -> Due:
    return {subject: (subject_of(book, subject), notation) for subject, notation in wanted.items()}


def thrown(seat: Seat, form: QueryDict, due: Due) -> dice.Dice:
    """The server's dice, or those typed as `dice.<subject>`."""
    typed = " ".join(text(form, name) for name in form if name.startswith("dice."))
    source = seat.dice(typed, growth=True)
    if not (source.typed and due):
        return source
    faces: list[int] = []
    for subject, (name, notation) in due.items():
        expression, given = dice.parse(notation), text(form, f"dice.{subject}").strip()
        if given.isdecimal() and len(given) == expression.count > 1:
            given = " ".join(given)  # A phone's number pad has no space.
        own = dice.source(given) if given else dice.TypedDice([])
        try:
            faces += expression.roll(own).faces
            own.finish()
        except Refusal as refusal:
            raise Refusal(_("%(name)s: %(reason)s"), name=name, reason=[refusal]) from None
    return dice.TypedDice(faces)
