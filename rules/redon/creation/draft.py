"""A character in the making: the player's choices, and every die thrown for it."""

from collections.abc import Mapping

from rules import drafts


class Draft(drafts.Draft):
    """Its `rolls` are `characteristic.<key>.<which throw>`, `height` and `purse.<group>`."""

    race: str = ""
    profession: str = ""
    group: str = ""  # Set only where it is not the métier's usual one.
    speciality: str = ""  # A technique, picked besides the métier's own.
    points: Mapping[str, int] = {}  # Ranks bought in each aptitude.
