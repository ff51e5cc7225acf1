"""The registry of games, and what the shared pages ask of each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.utils.module_loading import import_string

from rules.outcome import Outcome
from rules.rulebook import Rulebook
from rules.sheet import Sheet
from sheets.seat import Seat

if TYPE_CHECKING:
    from sheets.log.feed import Logged
    from sheets.log.line import Describer

Book = TypeVar("Book", bound=Rulebook)
Points = Mapping[str, int]
Panel = Callable[[Seat, Sheet, Sequence["Logged"]], dict[str, Any]]


class AwardColumn(NamedTuple):
    key: str  # Also the class that gives it a colour and a mark.
    label: str
    maximum: int


class SceneChoice(NamedTuple):
    """Party-wide state that the GM sets on the dashboard. The option "" means not set."""

    key: str
    label: str
    hint: str
    options: Mapping[str, str]


@dataclass(frozen=True)
class Game(Generic[Book]):
    """Its templates are in templates/sheets/<game>/: vitals, party, and one for each panel."""

    epithet: Callable[[Mapping[str, str], Book], str]  # The line under a character's name.
    profile_form: Callable[[Seat, Any], Form]
    stat_labels: Callable[[Book], Mapping[str, str]]  # In display order; the GM can correct these.
    vitals: Callable[[Sheet, Book], Any]  # Hashable: the row of the vitals and party templates.
    item_figures: Callable[[Book, str], str]  # Such as a weapon's damage; "" for plain gear.
    panels: Mapping[str, Panel]  # "skills", "combat" and "advance".
    lines: Mapping[str, "Describer"]
    roll: Callable[[HttpRequest, Seat], HttpResponse]
    correct: Callable[[Sheet, Book, Literal["stats", "skills"], str, int | None], Outcome]
    award_columns: Callable[[Book], Sequence[AwardColumn]]
    award: Callable[[Sheet, Book, Points, Points], Outcome]  # The new points, then the previous.
    column_of_skill: Callable[[Book, str, str], str]  # From a skill's key and link.
    scene_choices: Callable[[Book], Sequence[SceneChoice]]
    usual_skill: str  # The one that the dashboard ranks the party by at first.


@cache
def game_of(key: str) -> Game[Any]:
    game: Game[Any] = import_string(f"sheets.games.{key}.game.GAME")
    return game
