"""A draft's dice as they fell."""

from typing import NamedTuple

from rules import dice
from rules.arithmetic import Pool
from rules.drafts import Draft


class Fall(NamedTuple):
    faces: tuple[tuple[int, bool], ...]  # Each with whether it was dropped.
    typed: bool


def fall(draft: Draft, subject: str) -> Fall | None:
    roll = draft.rolls.get(subject)
    if roll is None:
        return None
    pool, places = dice.parse(roll.dice).tree, range(len(roll.faces))
    dropped = []
    if isinstance(pool, Pool):
        dropped = sorted(places, key=roll.faces.__getitem__, reverse=not pool.lowest)[pool.kept :]
    return Fall(tuple((roll.faces[place], place in dropped) for place in places), roll.typed)
