"""A whole sheet at a glance, for the review and for the GM."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string

from pages import fragments
from pages.wording import language, say
from rules.sheet import COIN, Sheet
from rules.talamh import Rulebook
from rules.talamh.keys import CHARACTERISTIC, START
from rules.text import fold
from sheets.creation import shop
from sheets.games.talamh.creation.bounds import skill_base
from sheets.games.talamh.roller import trait_of_skill
from sheets.games.talamh.vitals import Vitals, vitals
from sheets.names import money, skill_name


class Score(NamedTuple):
    search: str  # First, so that rows sort by it.
    name: str
    mark: str
    value: int
    mystic: bool


class Figures(NamedTuple):
    vitals: Vitals
    characteristics: tuple[tuple[str, str, int, int], ...]  # Name, short name, value, start.


def figures(sheet: Sheet, book: Rulebook) -> str:
    characteristics = tuple(
        (say(one.name), say(one.short), sheet.stat(CHARACTERISTIC + key), sheet.stat(START + key))
        for key, one in book.characteristics.items()
    )
    row = Figures(vitals(sheet, book), characteristics)
    return fragments.rows("sheets/talamh/creation/figures.html", [row])


def summary(sheet: Sheet, book: Rulebook) -> str:
    code, trained, untrained = language(), [], []
    for key, skill in sheet.skills.items():
        score = _score(book, code, key, *skill)
        if skill.name or score.mystic or skill.value != skill_base(sheet, book, key):
            trained.append(score)
        else:
            untrained.append(score)
    trained.sort(key=lambda score: (-score.value, score.search))
    context = {
        "figures": figures(sheet, book),
        "trained": fragments.rows("sheets/creation/score.html", trained),
        "untrained": fragments.rows("sheets/creation/score.html", sorted(untrained)),
        "gear": shop.belongings("talamh", sheet, book),
        "coin": money(book, sheet.stat(COIN)),
    }
    return render_to_string("sheets/creation/summary.html", context)


@lru_cache(maxsize=10_000)
def _score(book: Rulebook, language: str, key: str, value: int, own_name: str, link: str) -> Score:
    name, mark = skill_name(book, key, own_name), trait_of_skill(book, key, link)
    return Score(fold(name), name, mark, value, key in book.mystic_skills)
