"""A draft's dice as they fell."""

from typing import NamedTuple

from rules import dice
from rules.arithmetic import Pool, leaves
from rules.drafts import Draft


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
