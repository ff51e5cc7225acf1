"""The parts of a recap that read alike in every game."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from django.utils.translation import ngettext

from play.journal.games import Deed


def counted(names: Counter[str]) -> str:
    return ", ".join(f"{name}\u00a0×{n}" if n > 1 else name for name, n in names.most_common())


def spans(moves: Iterable[tuple[str, int, int]]) -> str:
    """Each name, from its first value to its last."""
    ends: dict[str, tuple[int, int]] = {}
    for name, before, after in moves:
        ends[name] = (ends[name][0] if name in ends else before, after)
    return ", ".join(f"{name} {first}\u00a0→\u00a0{last}" for name, (first, last) in ends.items())


def wounds(stats: Collection[str], deeds: Sequence[Deed], book: object) -> str:
    """`stats` are those that count damage."""
    moves = [
        (change["after"] or 0) - (change["before"] or 0)
        for kind, _facts, changes in deeds
        for change in changes
        if change["part"] == "stats" and change["key"] in stats
        if kind not in ("corrected", "created")
    ]
    lost, regained = sum(m for m in moves if m > 0), -sum(m for m in moves if m < 0)
    amounts = [
        (lost, ngettext("%(amount)s hit point lost", "%(amount)s hit points lost", lost)),
        (
            regained,
            ngettext("%(amount)s hit point regained", "%(amount)s hit points regained", regained),
        ),
    ]
    return ", ".join(words % {"amount": amount} for amount, words in amounts if amount)
