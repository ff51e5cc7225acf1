"""The shape of one row of the Adventure page: its inputs, what to expect, and what it does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from django.forms import Field
from django.utils.translation import gettext_lazy as _

from rules.dice import Dice
from rules.ogl import Check, Rulebook, Terms, rolls
from rules.outcome import Outcome
from rules.sheet import Sheet
from sheets.models import Character
from sheets.seat import Seat

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ROLL = _("Roll")

Fields = dict[str, Field]
Values = Mapping[str, Any]


class Setting(NamedTuple):
    seat: Seat
    sheet: Sheet
    book: Rulebook
    now: int
    light: str


class Attempt(NamedTuple):
    """A setting, with what the form said."""

    seat: Seat
    sheet: Sheet
    book: Rulebook
    now: int
    values: Values
    terms: Terms


class Preview(NamedTuple):
    check: Check | None = None
    notes: tuple[str, ...] = ()
    chance: Fraction | None = None  # Where it is not simply the check's.


class Shared(NamedTuple):
    """The outcome of something done to another character."""

    own: Outcome
    other: Character
    theirs: Outcome


@dataclass(frozen=True)
class Procedure:
    key: str
    title: StrOrPromise
    hint: StrOrPromise
    preview: Callable[[Attempt], Preview]  # A refusal tells why it cannot be done.
    act: Callable[[Attempt, Dice], Outcome | Shared] | None  # None for a mere look-up.
    fields: Callable[[Setting], Fields] = lambda setting: {}
    skill: str = ""  # The one whose score the list shows.
    has_terms: bool = False  # Whether it takes a difficulty, haste, a modifier and help.
    has_situations: bool = True  # Whether the skill's own circumstances can bear on it.
    has_dice: bool = True
    dice_order: StrOrPromise = ""  # For those who type them, where there are several.
    verb: StrOrPromise = ROLL
    for_gm: bool = False


def tested(
    key: str,
    title: StrOrPromise,
    hint: StrOrPromise,
    skill: str,
    check_of: Callable[[Attempt], Check],
    fields: Callable[[Setting], Fields] = lambda setting: {},
    has_situations: bool = True,
) -> Procedure:
    """One test that changes nothing. It is opposed if the form has a score `against`."""

    def preview(attempt: Attempt) -> Preview:
        check, against = check_of(attempt), attempt.values.get("against")
        if against is None:
            return Preview(check)
        return Preview(check, chance=rolls.chance_against(attempt.book, check, against))

    def act(attempt: Attempt, dice: Dice) -> Outcome:
        check, against = check_of(attempt), attempt.values.get("against")
        if against is None:
            return rolls.roll(attempt.sheet, check, dice)
        return rolls.roll_against(attempt.sheet, attempt.book, check, against, dice)

    return Procedure(key, title, hint, preview, act, fields, skill, True, has_situations)
