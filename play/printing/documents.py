"""The data of each PDF, in the active language. The templates in typst/ lay it out."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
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

# In characters, shared among the sheets of a file: three of the longest stories.
STORIES = 300_000
BEST_SKILLS = 8  # The first is the one that a GM most often rolls in secret.


def sheets(
    title: str, game: str, book: Rulebook, campaign: str, printables: Sequence[Printable]
) -> dict[str, Any]:
    room = STORIES // len(printables)
    return _common(title, game, book, campaign) | {
        "sheets": [
            vars(one) | {"portrait": _portrait(one.portrait, 512), "story": _story(one.story, room)}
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


def _story(markdown: str, room: int) -> list[Block]:
    if len(markdown) <= room:
        return blocks_of(markdown)
    more = Run(_("The story goes on in this character’s own PDF."), ["italic"])
    return [*blocks_of(markdown[:room] + "…"), Block("text", [more])]


def _portrait(name: str, side: int) -> str:
    """A JPEG in base 64, which a PDF holds as it is. A WebP would be stored ten times as large."""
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
