"""A character in the making: the player's choices, and every die thrown for it."""

from collections.abc import Mapping
from typing import Literal

from rules import drafts
from rules.drafts import Frozen, Progress

Method = Literal["roll", "points"]


class OwnSkill(Frozen):
    name: str
    trait: str


class Draft(drafts.Draft):
    """It rolls `characteristic.<key>`, `class`, `purse.<class>` and `grant.<skill>.<item>`."""

    people: str = ""
    clan: str = ""
    method: Method | None = None  # Of the characteristics.
    swapped: tuple[str, str] | None = None
    bought: Mapping[str, int] = {}  # Characteristics, under the points method.
    social_class: str = ""
    points: Mapping[str, int] = {}  # Spent on each skill, above its base.
    own_skills: Mapping[str, OwnSkill] = {}
    choices: Mapping[str, str] = {}  # For a skill that grants one item of several, which.


def progress(before: Draft, after: Draft) -> Progress[Draft]:
    return drafts.progress(before, after, social_class=after.social_class)
