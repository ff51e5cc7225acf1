"""A sheet as words and figures, the same shape in every game.

The PDF, the GM's summary and the shared page draw this and nothing else. A `mark` names a drawing
in static/art/ and its colour. A `hint` takes the place of the note on a blank sheet.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Score:
    name: str
    value: str = ""
    note: str = ""
    hint: str = ""
    short: str = ""  # For the summary's columns, where the name is too long.
    mark: str = ""
    chance: int = 0  # What a character's best skills are chosen by.


@dataclass(frozen=True)
class Group:
    title: str
    scores: list[Score]
    mark: str = ""


@dataclass(frozen=True)
class Table:
    title: str
    heads: list[str]
    rows: list[list[str]]
    printed: int = 0  # How many columns a blank sheet keeps. With 0, it gets empty rows.
    drawing: str = ""  # An SVG to stand beside it.


@dataclass(frozen=True)
class Track:
    """Boxes to cross out."""

    title: str
    total: int
    lost: int


@dataclass(frozen=True)
class Figures:
    """What a game says of a sheet."""

    identity: list[Score]
    characteristics: list[Group]
    vitals: list[Score]
    skills_title: str
    skills: list[Group]
    weapons: Table  # Its first columns are a name, a score and damage.
    tables: list[Table]
    track: Track
    states: list[str]  # Wounds, conditions and whatever else weighs on the scores.
    defences: list[Score] = field(default_factory=list)  # What the summary keeps of `tables`.


@dataclass(frozen=True)
class Printable:
    name: str
    epithet: str
    figures: Figures
    gear: list[Score] = field(default_factory=list)
    purse: str = ""
    story: str = ""  # Markdown.
    portrait: str = ""  # A name in the default storage.
    player: str = ""
