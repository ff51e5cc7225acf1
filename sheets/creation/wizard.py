"""What the frame of creation asks of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.module_loading import import_string

from rules.dice import Dice
from rules.drafts import Draft, Progress
from rules.outcome import Rolled
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from rules.sheet import Sheet
from sheets.models import Character, Method
from sheets.seat import Seat

Choices = dict[str, Any]  # A draft in the game's own shape, as JSON. It starts empty.
Identity = Mapping[str, str]


class Edit(NamedTuple):
    """A draft after a change. If it threw dice, `facts` and `rolls` go to the ledger."""

    choices: Choices
    facts: Mapping[str, Any] = {}
    rolls: tuple[Rolled, ...] = ()


def edit(result: Draft | Progress[Any]) -> Edit:
    """From what an engine's creation gives back."""
    if isinstance(result, Draft):
        return Edit(result.model_dump(mode="json"))
    return Edit(result.draft.model_dump(mode="json"), result.facts, result.rolls)


class Step(NamedTuple):
    """One screen, drawn by templates/sheets/<game>/creation/<key>.html."""

    key: str
    label: str | Promise  # Short, for the step bar.
    title: str | Promise
    page: Callable[[Seat, Choices], dict[str, Any]]
    save: Callable[[Seat, Choices, QueryDict], Edit]  # Changes only the fields that were sent.


class Assessment(NamedTuple):
    sheet: Sheet | None  # As the draft stands, once there is anything to show.
    problems: Sequence[tuple[str, Refusal]]  # With the key of their step. They block confirming.
    warnings: Sequence[tuple[str, Refusal]]  # These do not.


@dataclass(frozen=True)
class Way[Book: Rulebook]:
    """One way of making a character. The frame adds the review after its steps."""

    steps: Sequence[Step]
    identity_parts: Sequence[str]  # "name", and the keys of the character's profile.
    taken_back: Sequence[str]  # Those that a reopened draft takes from its character.
    assess: Callable[[Choices, Book], Assessment]
    account: Callable[[Choices, Book], Sequence[str]]  # What was rolled or chosen, for the GM.
    complete: Callable[[Choices, Book, Dice], Edit] | None = None  # Fills the gaps at random.

    def identity(self, choices: Choices) -> Identity:
        return {part: choices.get(part, "") for part in self.identity_parts}

    def with_identity(self, choices: Choices, known: Identity) -> Choices:
        return choices | {part: known[part] for part in self.taken_back if part in known}


@dataclass(frozen=True)
class Wizard[Book: Rulebook]:
    guided: Way[Book]  # A random character is a guided one, completed at once.
    paper: Way[Book]
    figures: Callable[[Sheet, Book], str]  # The main numbers as HTML, shown beside each step.
    summary: Callable[[Sheet, Book], str]  # The whole sheet as HTML, for the review and the GM.
    skill_base: Callable[[Sheet, Book, str], int]  # What a skill is worth with no point in it.
    settle: Callable[[Sheet, Book], Sheet]  # Brings a rebuilt sheet within the game's bounds.
    # Whether a stat is set rather than added to, such as a value typed over a derived one.
    is_setting: Callable[[str], bool] = lambda key: False


@cache
def wizard_of(game: str) -> Wizard[Any]:
    wizard: Wizard[Any] = import_string(f"sheets.games.{game}.creation.wizard.WIZARD")
    return wizard


def way_of(character: Character) -> Way[Any]:
    wizard = wizard_of(character.game)
    return wizard.paper if character.method == Method.PAPER else wizard.guided
