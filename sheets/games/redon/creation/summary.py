"""A whole sheet at a glance, for the review and for the GM."""

from typing import NamedTuple

from django.template.loader import render_to_string

from pages import fragments
from pages.wording import say
from rules import redon
from rules.redon import Rulebook, keys
from rules.sheet import COIN, Sheet
from rules.text import fold
from sheets.creation import shop
from sheets.names import money, skill_name


class Figures(NamedTuple):
    left: int
    hit_points: int
    level: int
    scores: tuple[tuple[str, int], ...]
    qualities: tuple[tuple[str, str, int], ...]  # Name, short name, value.


class Aptitude(NamedTuple):
    search: str  # First, so that rows sort by it.
    name: str
    rank: int
    score: int
    sides: int


def figures(sheet: Sheet, book: Rulebook) -> str:
    row = Figures(
        left=redon.hit_points_left(sheet, book),
        hit_points=redon.base_of(sheet, book, keys.HIT_POINTS),
        level=redon.level_of(sheet),
        scores=_scores(sheet, book, [keys.ATTACK, keys.PARRY]),
        qualities=tuple(
            (say(one.name), say(one.short), sheet.stat(keys.CHARACTERISTIC + key))
            for key, one in book.characteristics.items()
        ),
    )
    return fragments.rows("sheets/redon/creation/figures.html", [row])


def summary(sheet: Sheet, book: Rulebook) -> str:
    aptitudes: dict[bool, list[Aptitude]] = {True: [], False: []}
    for key, skill in sheet.skills.items():
        name, subject = skill_name(book, key, skill.name), keys.SKILL + key
        rank, _quality, die = redon.aptitude_of(sheet, book, key)
        is_trained = rank > 1 or bool(skill.name) or keys.OVERRIDE + subject in sheet.stats
        score = redon.base_of(sheet, book, subject)
        aptitudes[is_trained].append(Aptitude(fold(name), name, rank, score, die))
    others = [keys.DAMAGE_BONUS, keys.ARMOUR, keys.NATURAL_PROTECTION, keys.MAGIC_RESISTANCE]
    context = {
        "figures": figures(sheet, book),
        "group": say(book.groups[redon.group_of(sheet, book)].name),
        "height": sheet.stat(keys.HEIGHT),
        "others": [score for score in _scores(sheet, book, others) if score[1]],
        "saves": _scores(sheet, book, [keys.SAVE + key for key in book.saves]),
        "techniques": [say(book.techniques[key].name) for key in redon.techniques_of(sheet, book)],
        "trained": fragments.rows("sheets/redon/creation/score.html", sorted(aptitudes[True])),
        "untrained": fragments.rows("sheets/redon/creation/score.html", sorted(aptitudes[False])),
        "gear": shop.belongings("redon", sheet, book),
        "coin": money(book, sheet.stat(COIN)),
    }
    return render_to_string("sheets/redon/creation/summary.html", context)


def _scores(sheet: Sheet, book: Rulebook, subjects: list[str]) -> tuple[tuple[str, int], ...]:
    return tuple(
        (say(redon.subject_name(book, s)), redon.base_of(sheet, book, s)) for s in subjects
    )
