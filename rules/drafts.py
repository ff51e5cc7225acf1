"""What every game's character in the making has: dice that are thrown once, and kept."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from rules.dice import Dice, parse
from rules.outcome import Rolled
from rules.refusal import Refusal, _


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Recorded(Frozen):
    dice: str
    faces: tuple[int, ...]
    total: int
    typed: bool


class Draft(Frozen):
    name: str = ""
    basket: Mapping[str, int] = {}  # Quantities to buy, by item.
    rolls: Mapping[str, Recorded] = {}  # By subject. It only grows.

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Problem(NamedTuple):
    step: str  # The key of the step where it can be put right.
    refusal: Refusal


class Budget(NamedTuple):
    total: int
    spent: int

    @property
    def left(self) -> int:
        """Negative when overspent."""
        return self.total - self.spent


class Progress[D: Draft](NamedTuple):
    """A draft after a roll. `facts["throws"]` lists each new `Recorded` with its `subject`."""

    draft: D
    facts: dict[str, Any]
    rolls: tuple[Rolled, ...]


def progress[D: Draft](before: D, after: D, **facts: object) -> Progress[D]:
    new = {subject: roll for subject, roll in after.rolls.items() if subject not in before.rolls}
    throws = [{"subject": subject, **roll.model_dump(mode="json")} for subject, roll in new.items()]
    rows = (Rolled("creation", subject, roll.total, roll.typed) for subject, roll in new.items())
    return Progress(after, {"throws": throws, **facts}, tuple(rows))


def total(draft: Draft, subject: str, expression: str) -> int | None:
    """What was rolled, or a fixed amount, or None while the dice are still to throw."""
    if subject in draft.rolls:
        return draft.rolls[subject].total
    parsed = parse(expression)
    return None if parsed.count else parsed.minimum


def unrolled(draft: Draft, wanted: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in wanted.items() if total(draft, key, text) is None}


def record[D: Draft](draft: D, wanted: Mapping[str, str], dice: Dice) -> D:
    """Throw the dice wanted for each subject, except where they already have been."""
    due, rolls = unrolled(draft, wanted), dict(draft.rolls)
    if dice.typed and not due:
        raise Refusal(_("There is nothing left to roll here: the first roll stands."))
    for subject, text in due.items():
        throw = parse(text).roll(dice)
        rolls[subject] = Recorded(dice=text, faces=throw.faces, total=throw.total, typed=dice.typed)
    dice.finish()
    return draft.but(rolls=rolls)


def pick[T](options: Sequence[T], dice: Dice) -> T:
    return options[dice.roll(len(options)) - 1]
