"""What is always in view: on the sheet, and on the party's row, which knows no gear."""

from functools import lru_cache
from typing import NamedTuple

from pages.wording import language, say
from rules import ogl
from rules.ogl import Rulebook, keys
from rules.ogl.ailments import in_effect
from rules.ogl.attributes import fatigue_of
from rules.sheet import Item, Sheet
from sheets.games.ogl.wording import number

MOST_NAMED = 3  # A fever hurts all seven locations, and their names would fill a phone.


class Wound(NamedTuple):
    name: str
    left: str
    maximum: int
    level: str


class Vitals(NamedTuple):
    levels: tuple[tuple[str, str], ...]  # Each location's wound.
    wounds: tuple[Wound, ...]  # The worst first.
    other_wounds: int
    states: tuple[str, ...]
    hero_points: int
    improvement_rolls: int
    magic_left: int
    magic_points: int
    load: ogl.Load
    fatigue: int  # Its penalty.


def vitals(sheet: Sheet, book: Rulebook) -> Vitals:
    return _vitals(book, language(), tuple(sheet.stats.items()), tuple(sheet.items.items()))


@lru_cache(maxsize=2048)
def _vitals(
    book: Rulebook,
    language: str,
    stats: tuple[tuple[str, int], ...],
    items: tuple[tuple[str, Item], ...],
) -> Vitals:
    sheet = Sheet(dict(stats), items=dict(items))
    body, attributes = ogl.body_of(sheet, book).values(), ogl.attributes_of(sheet, book)
    hurt = sorted((spot for spot in body if spot.level), key=lambda spot: spot.left / spot.maximum)
    tired = fatigue_of(sheet, book)
    states = [book.conditions[key].name for key in ogl.conditions_of(sheet, book)]
    if sheet.stat(keys.FATIGUE):
        states.append(tired.name)
    if any(spot.bleeding for spot in body):
        states.append(book.events["bleeding"].name)
    states += [affliction.name for affliction, _ailment in in_effect(sheet, book)]
    named = hurt if len(hurt) <= MOST_NAMED else hurt[: MOST_NAMED - 1]
    return Vitals(
        levels=tuple((spot.key, spot.level) for spot in body),
        wounds=tuple(Wound(say(s.name), number(s.left), s.maximum, s.level) for s in named),
        other_wounds=len(hurt) - len(named),
        states=tuple(map(say, states)),
        hero_points=sheet.stat(keys.HERO_POINTS),
        improvement_rolls=sheet.stat(keys.IMPROVEMENT_ROLLS),
        magic_left=attributes.magic_left,
        magic_points=attributes.magic_points,
        load=ogl.load_of(sheet, book),
        fatigue=tired.penalty,
    )
