"""The registry of games, and what the shared pages ask of each."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from django.forms import Form
from django.utils.module_loading import import_string

from rules.clock import Due
from rules.dice import Dice
from rules.outcome import Outcome
from rules.rulebook import Rulebook
from rules.sheet import Sheet
from sheets.seat import Seat

if TYPE_CHECKING:
    from sheets.log.feed import Logged
    from sheets.log.line import Describer

Points = Mapping[str, int]
Panel = Callable[[Seat, Sheet, Sequence["Logged"]], dict[str, Any]]


class Asked(NamedTuple):
    """A test to make."""

    subject: str  # Such as "skill.bow" or "characteristic.strength".
    difficulty: str = ""  # A key of the rulebook's; empty for an ordinary test.
    modifier: int = 0
    options: tuple[tuple[str, str], ...] = ()  # Names among the game's `roll_options`, and values.


class Trial(NamedTuple):
    """A roll, and those made since to improve it."""

    entry_id: int
    kind: str
    first: Mapping[str, Any]
    sequels: dict[str, Mapping[str, Any]]  # By kind, in the order they were rolled.
    wrapper: str = ""  # "secret" or "practice", for a roll that has had no effect.
    is_used: bool = False  # A fight or a call has counted it, so it is too late to improve it.

    @property
    def is_open(self) -> bool:
        return not (self.wrapper or self.is_used)


class AwardColumn(NamedTuple):
    key: str  # Also the class that gives it a colour and a mark.
    label: str
    maximum: int
    usual: int | None = None  # Shown instead of a count of rolls, where no skill is behind it.
    hint: str = ""  # Also instead of that count: what the points are worth.


class SceneChoice(NamedTuple):
    """Party-wide state that the GM sets on the dashboard. The option "" means not set."""

    key: str
    label: str
    hint: str
    options: Mapping[str, str]


class Clock(NamedTuple):
    """What game time brings to a sheet: between two minutes, and the result of one such thing."""

    falling_due: Callable[[Sheet, Any, int, int], Sequence[Due]]
    settle: Callable[[Sheet, Any, Due, Dice], Outcome]


@dataclass(frozen=True)
class Game[Book: Rulebook]:
    """Its templates are in templates/sheets/<game>/: vitals, party, and one for each panel."""

    epithet: Callable[[Mapping[str, str], Book], str]  # The line under a character's name.
    profile_form: Callable[[Seat, Any], Form]
    stat_labels: Callable[[Book], Mapping[str, str]]  # In display order; the GM can correct these.
    vitals: Callable[[Sheet, Book], Any]  # Hashable: the row of the vitals and party templates.
    item_figures: Callable[[Book, str], str]  # Such as a weapon's damage; "" for plain gear.
    panels: Mapping[str, Panel]  # "skills", "combat", "advance", and any more for "gear".
    lines: Mapping[str, Describer]
    subject_name: Callable[[Book, str, str], str]  # From a subject, and a skill's own name.
    test: Callable[[Sheet, Book, Asked, Dice, Mapping[str, str]], Outcome]  # Last, the scene.
    rolls: Collection[str]  # The kinds of entry that are pinned on the sheet as a result.
    result: Callable[[Seat, Sheet, Trial], str]  # That panel.
    outcome_only: Callable[[Mapping[str, Any]], dict[str, Any]]  # A roll's facts with no score.
    outcome_line: Describer  # For those facts.
    diceless: Collection[str]  # The game's kinds of entry that a player may undo.
    spending: Collection[str]  # Those that spend experience.
    is_counter: Callable[[str], bool]  # Whether a stat is a stock of points that are all alike.
    family: Callable[[Book, str], str]  # The same for other stats that derive from one another.
    is_sound: Callable[[Sheet, Book], bool]  # Whether an undo may leave a sheet so.
    correct: Callable[[Sheet, Book, Literal["stats", "skills"], str, int | None], Outcome]
    award_columns: Callable[[Book], Sequence[AwardColumn]]
    award: Callable[[Sheet, Book, Points, Points], Outcome]  # The new points, then the previous.
    column_of_skill: Callable[[Book, str, str], str]  # From a skill's key and link.
    scene_choices: Callable[[Book], Sequence[SceneChoice]]
    usual_skill: str  # The one that the dashboard ranks the party by at first.
    clock: Clock | None = None
    roll_options: Collection[str] = ()  # The names of its own fields in the roll form.
    # What the stats add to the profile that `epithet` reads, such as a race or a level.
    profile_of: Callable[[Sheet, Book], Mapping[str, str]] = lambda sheet, book: {}
    # The name of a stat that is not among `stat_labels`, such as an item's mark.
    other_label: Callable[[Book, str], str] = lambda book, key: key
    held_figures: Callable[[Sheet, Book, str], str] | None = None  # If marks change an item's.
    skills_behind: Callable[[Book, str], Sequence[str]] = lambda book, key: [key]  # For `ability`.
    stylesheet: str = ""  # Linked by every page of its sheets.
    # Where a skill's row is not its score: from its key, the chance out of 100 and the score in
    # words, or None for a character who cannot try.
    ability: Callable[[Sheet, Book, str], tuple[int, str] | None] | None = None
    gear_template: str = "sheets/gear.html"
    # A revealed roll's effects come late, and may push a stat past its limit.
    within_bounds: Callable[[Sheet, Book], Sheet] = lambda sheet, book: sheet
    # Whether they add to this stat. Any other, such as a minute on the clock, they set.
    accumulates: Callable[[str], bool] = lambda key: True
    overlaps: Callable[[str], bool] = lambda key: False  # Of two rises, the greater stands.


@cache
def game_of(key: str) -> Game[Any]:
    game: Game[Any] = import_string(f"sheets.games.{key}.game.GAME")
    return game
