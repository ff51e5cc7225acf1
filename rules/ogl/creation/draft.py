"""A character in the making: the player's choices, and every die thrown for it."""

from collections.abc import Mapping

from rules import drafts


class Draft(drafts.Draft):
    """Its rolls are `characteristic.<key>`, `rank.<rank>` or `purse.<background>`."""

    rank: str = ""  # Empty for the table's usual one: see `rank_of`.
    takes: Mapping[str, str] = {}  # For a rearranged characteristic, whose roll it has.
    raises: Mapping[str, int] = {}  # An experienced start's points, by characteristic.
    background: str = ""
    profession: str = ""
    picks: Mapping[str, tuple[str, ...]] = {}  # Skills, by the key of their `Choice`.
    specialities: Mapping[str, str] = {}  # The names of those that the player typed, by skill.
    bought: tuple[str, ...] = ()  # Advanced skills, with free points.
    points: Mapping[str, int] = {}  # Free points, by skill.
