"""What a file holds, table by table. docs/formats.md says the same to people."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.db.models import Field, Model

from accounts.models import User
from campaign.models import Campaign, Revision, Scenario
from play.calls.models import Attempt, Call, Part
from play.fights.models import Step
from play.journal.handouts import MOST_IN_A_JOURNAL
from play.journal.models import Handout, Page, Recap
from play.journal.writing import MOST_PAGES
from play.models import Award
from sheets.models import Character, Draft, Entry, Roll, Writing

FORMAT, VERSION = "tablee", 1
CAMPAIGN, CHARACTER = "campaign", "character"
MANIFEST = "manifest.json"

MEGABYTE = 1024 * 1024
LARGEST_FILE = 1024 * MEGABYTE
LARGEST_UNPACKED = 2048 * MEGABYTE
LARGEST_PICTURE = 16 * MEGABYTE
LONGEST_LINE = 8 * MEGABYTE
DEEPEST = 20
MOST_CHARACTERS = 10_000
MOST_ENTRIES = 1_000_000  # A century of monthly games.

Row = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Table:
    """A file of JSON lines. A row's `id` is its line number, and a reference is such an id."""

    name: str
    model: type[Model]
    most: int
    copied: str  # The fields that travel as they are, references apart.
    more: tuple[str, ...] = ()  # Columns that are not copied from a field.
    # The fields that do not travel as they are, each with what becomes of it.
    rebuilt: dict[str, str] = field(default_factory=dict)

    @property
    def file(self) -> str:
        return f"{self.name}.jsonl"

    @cached_property
    def fields(self) -> dict[str, Field[Any, Any]]:
        concrete = {one.name: one for one in self.model._meta.fields}
        return {name: concrete[name] for name in self.copied.split()}

    @cached_property
    def references(self) -> dict[str, type[Model]]:
        related = {name: one.related_model for name, one in self.fields.items()}
        return {name: model for name, model in related.items() if isinstance(model, type)}

    @cached_property
    def columns(self) -> frozenset[str]:
        return frozenset(("id", *self.fields, *self.more))


_OURS = {"campaign": "It is the file's."}
_GAME = {"game": "The manifest names it."}
_FOLDED = {"folded": "It follows from the text."}
_KEY = "A new one is drawn, so that no request of this server matches it."

PEOPLE = Table("people", User, 1000, "", ("name",))
REVISIONS = Table("revisions", Revision, 5000, "overrides", (), {"digest": "It is worked out."})
SCENARIOS = Table("scenarios", Scenario, 5000, "number title ended_at", (), _OURS)
CHARACTERS = Table(
    *("characters", Character, MOST_CHARACTERS),
    "name owner campaign status retired method played from_gm shown in_scene player_name gm_note "
    "profile done_spending",
    ("portrait",),
    _GAME | {"portrait": "The picture is in the file."},
)
DRAFTS = Table("drafts", Draft, MOST_CHARACTERS, "character data built")
WRITINGS = Table("writings", Writing, 2 * MOST_CHARACTERS, "character author text version")
AWARDS = Table("awards", Award, 200_000, "scenario character key points")
PAGES = Table(
    *("pages", Page, MOST_PAGES),
    "author title shared archived pinned version written_at text",
    (),
    _OURS | _FOLDED | {"key": _KEY},
)
HANDOUTS = Table(
    *("handouts", Handout, MOST_IN_A_JOURNAL),
    "page caption",
    ("picture",),
    dict.fromkeys(("digest", "full", "preview", "width", "height"), "From the picture."),
)
RECAPS = Table("recaps", Recap, 5000, "scenario in_use version text", (), _FOLDED)
CALLS = Table(
    *("calls", Call, 200_000),
    "kind secrecy title target on_weakest is_open",
    ("closing_action",),
    _OURS | {"closing_key": _KEY},
)
PARTS = Table(
    *("parts", Part, MOST_ENTRIES),
    "call character name percentage subject subject_name difficulty haste modifier rolled_unseen",
)
ENTRIES = Table(
    *("entries", Entry, MOST_ENTRIES),
    "character campaign scenario actor revision kind facts changes visibility state about "
    "created_at",
    ("action",),
    {"key": _KEY},
)
ROLLS = Table(
    *("rolls", Roll, 2 * MOST_ENTRIES),
    "entry character scenario purpose subject value typed score grade quality",
)
ATTEMPTS = Table("attempts", Attempt, MOST_ENTRIES, "part entry facts")
STEPS = Table("steps", Step, MOST_ENTRIES, "entry kind data", ("needs",), _OURS)
# One row for each character, in the same order: its stats, skills and items.
SHEETS = Table("sheets", Character, MOST_CHARACTERS, "", ("stats", "skills", "items"))
CAMPAIGNS = Table(
    *("campaign", Campaign, 1),
    "name archived revision typed_dice typed_growth_dice paused calling fighting clock passing "
    "scene scenario spending",
    (),
    _GAME | {"version": "It only tells open pages to redraw.", "founding_key": _KEY},
)

# In the order of reading: a row refers only to earlier ones, or to the campaign.
TABLES = {
    CAMPAIGN: (
        *(PEOPLE, REVISIONS, SCENARIOS, CHARACTERS, DRAFTS, WRITINGS, AWARDS, PAGES, HANDOUTS),
        *(RECAPS, CALLS, PARTS, ENTRIES, ROLLS, ATTEMPTS, STEPS, SHEETS, CAMPAIGNS),
    ),
    CHARACTER: (PEOPLE, REVISIONS, CHARACTERS, DRAFTS, WRITINGS, ENTRIES, ROLLS, SHEETS),
}

# Every other model of the product, and why no file holds it.
LEFT_OUT = {
    "accounts.SetupLink": "A secret of this server.",
    "accounts.Upload": "Imported pictures count against the importer's allowance.",
    "campaign.Invitation": "A secret of this server. An imported campaign gets its own.",
    "campaign.Membership": "People join the new server by invitation.",
    "printing.ShareLink": "A secret of this server.",
    "imports.Upload": "A spreadsheet that waits for an answer to its preview.",
    "journal.Gloss": "A search makes these again.",
    "transfer.StandIn": "Only its name travels, among the people.",
    "transfer.Arrival": "This server's own bookkeeping.",
}
