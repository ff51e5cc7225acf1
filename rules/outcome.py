"""What a game action returns."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from rules.sheet import Sheet


class Grade(StrEnum):
    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"

    @property
    def succeeded(self) -> bool:
        return self in (Grade.CRITICAL, Grade.SUCCESS)


class Rolled(NamedTuple):
    """One throw, kept for statistics and for the rules that look back at it."""

    purpose: str  # Such as "test", "heroic", "mystic", "raise" or "creation".
    subject: str  # Such as "skill.bow", "characteristic.strength" or "trait.fury".
    value: int
    typed: bool
    score: int | None = None  # With its modifiers.
    grade: Grade | None = None
    quality: int | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """`kind` and `facts` are stored: JSON holding keys and numbers, never translated words."""

    kind: str
    sheet: Sheet  # As the action leaves it.
    facts: dict[str, Any] = field(default_factory=dict)
    rolls: tuple[Rolled, ...] = ()
    upfront: tuple[
        str, ...
    ] = ()  # Stats changed whatever the dice say: a secret roll pays them too.
    unnoticed: bool = False  # The character cannot know of it, so only the GM is told.
