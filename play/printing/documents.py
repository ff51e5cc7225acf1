"""The data of each PDF, in the active language. The templates in typst/ lay it out."""

from base64 import b64encode
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from PIL import Image

from pages.wording import language, say, signed
from play.printing.printable import Printable
from play.printing.story import Block, Run, blocks_of
from rules.games import NAMES
from rules.rulebook import Rulebook
from sheets.games import game_of
from sheets.names import skill_name

# Shared among the stories of a file, to bound its time and memory.
STORIES = 300_000  # Characters: three of the longest.
PIECES = 12_000  # Paragraphs, lines, cells and changes of style.
BEST_SKILLS = 8  # The first is the one that a GM most often rolls in secret.


def sheets(
    title: str, game: str, book: Rulebook, campaign: str, printables: Sequence[Printable]
) -> dict[str, Any]:
    count = len(printables)
    return _common(title, game, book, campaign) | {
        "sheets": [
            vars(one)
            | {"portrait": _portrait(one.portrait, 512), "story": _story(one.story, count)}
            for one in printables
        ]
    }


def summary(
    title: str, game: str, book: Rulebook, campaign: str, printables: Sequence[Printable]
) -> dict[str, Any]:
    members, usual = [], skill_name(book, game_of(game).usual_skill)
    for one in printables:
        skills = [score for group in one.figures.skills for score in group.scores]
        best = sorted(skills, key=lambda score: (score.name != usual, -score.chance))[:BEST_SKILLS]
        figures = replace(one.figures, skills=[], tables=[])
        brief = replace(one, figures=figures, gear=[], portrait=_portrait(one.portrait, 128))
        members.append(vars(brief) | {"best": best})
    return _common(title, game, book, campaign) | {"members": members}


def _common(title: str, game: str, book: Rulebook, campaign: str) -> dict[str, Any]:
    return {
        "title": title,
        "language": language(),
        "game": NAMES[game],
        "campaign": campaign,
        "date": date_format(timezone.now().date()),
        "art": _art(),
        "difficulties": [
            (say(step.name), step.fraction or signed(step.modifier))
            for step in book.difficulties.values()
        ],
        "words": {
            "sheet": _("Character sheet"),
            "summary": _("GM’s summary"),
            "name": _("Name"),
            "player": _("Player"),
            "gear": _("Gear"),
            "purse": _("Purse"),
            "in-use": _("In use"),
            "story": _("Story"),
            "notes": _("Notes"),
            "difficulty": _("Difficulty"),
        },
    }


def _story(markdown: str, sheets: int) -> list[Block]:
    room, pieces = STORIES // sheets, PIECES // sheets
    blocks = blocks_of(markdown if len(markdown) <= room else markdown[:room] + "…")
    costs = accumulate(
        1 + len(block.runs) + sum(map(len, block.cells), len(block.cells)) for block in blocks
    )
    kept = blocks[: bisect_right(list(costs), pieces)]
    if len(markdown) > room or len(kept) < len(blocks):
        more = _("The story is too long for this file. The rest is in Tablée.")
        kept.append(Block("text", [Run(more, ["italic"])]))
    return kept


def _portrait(name: str, side: int) -> str:
    """A JPEG in base 64, which a PDF holds as it is. It has no such place for a WebP."""
    if not name:
        return ""
    try:
        with default_storage.open(name) as file:
            picture = Image.open(file).convert("RGBA").resize((side, side))
    except OSError:  # A lost picture should not cost a player their sheet.
        return ""
    on_paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    encoded = BytesIO()
    on_paper.convert("RGB").save(encoded, "JPEG", quality=88)
    return b64encode(encoded.getvalue()).decode()


@cache
def _art() -> dict[str, str]:
    folder = Path(settings.BASE_DIR, "static", "art")
    return {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("*.svg")}
