"""An NPC's sheet from a few typed figures, or at random. The rest is an ordinary human's."""

import re
from dataclasses import replace
from functools import lru_cache

from rules.dice import Dice
from rules.ogl import creation, keys
from rules.ogl.attributes import MAX_CHARACTERISTIC
from rules.ogl.book import Rulebook
from rules.ogl.creatures import simple_npc
from rules.ogl.edits import MAX_POINTS
from rules.refusal import Refusal, _, check_range
from rules.sheet import COIN, Sheet
from rules.stat_block import Figures, pieces, read_figures, spellings, stock_item
from rules.text import fold

WEAPONS, SUITS = ("uses",), ("covers", "parries_missiles")  # The fields that such items have.
_LASTING = (
    *(keys.CHARACTERISTIC, keys.SPELL, keys.HERO_POINTS, keys.IMPROVEMENT_ROLLS, COIN),
    *(keys.MOVEMENT, keys.NATURAL_ARMOUR, keys.FOUR_LEGGED, keys.SIGHT),
)


def quick(
    book: Rulebook,
    figures: Figures,
    hit_points: int | None = None,
    weapon: str = "",
    armour: str = "",
) -> Sheet:
    """A weapon's name in `figures` stands for its skill, and a weapon skill brings a weapon.

    `hit_points` are a leg's. Armour given as a number covers every location.
    """
    held = [
        _item(book, name, WEAPONS, _("There is no weapon called “%(name)s”."))
        for name in pieces(weapon)
    ]
    scores: dict[str, int] = {}
    for figure in read_figures(figures):
        if figure.damage:
            raise Refusal(
                _("A weapon has its own damage. Leave out “%(dice)s”."), dice=figure.damage
            )
        key = _scores_by_name(book).get(fold(figure.name))
        if key is None:
            unknown = _("There is no skill, characteristic or weapon called “%(name)s”.")
            held.append(_item(book, figure.name, WEAPONS, unknown))
            key = next(iter(book.items[held[-1]].uses.values())).skill
        if scores.setdefault(key, figure.value) != figure.value:
            raise Refusal(_("“%(name)s” is given twice."), name=figure.name)
    natural = 0
    for piece in pieces(armour):
        if points := re.fullmatch(r"([0-9]{1,9}) ?(?:points?|pts?|ap|pa)?", fold(piece)):
            natural = int(points[1])
            check_range(natural, 0, MAX_POINTS)
        else:
            unknown = _("There is no armour called “%(name)s”. Give its points instead, as in “2”.")
            held.append(_item(book, piece, SUITS, unknown))
    if hit_points is not None:
        scores |= _build_for(book, scores, hit_points)
    sheet = simple_npc(book, scores, [*held, *_missing_weapons(book, scores, held)])
    return keys.put(sheet, {keys.NATURAL_ARMOUR: natural})


def generate(book: Rulebook, dice: Dice, profession: str = "") -> creation.Draft:
    """A whole character, as a player could have made it."""
    if profession:
        keys.find(book.professions, profession)
    return creation.complete(creation.Draft(profession=profession), book, dice).draft


def rested(sheet: Sheet) -> Sheet:
    """With no wound, illness, fatigue or anything else that passes."""
    return replace(sheet, stats={k: n for k, n in sheet.stats.items() if k.startswith(_LASTING)})


@lru_cache(maxsize=64)
def _scores_by_name(book: Rulebook) -> dict[str, str]:
    named = {key: spellings(skill.name) for key, skill in book.skills.items()}
    named |= {key: spellings(one.name, one.short) for key, one in book.characteristics.items()}
    return {name: key for key, names in reversed(named.items()) for name in names}


def _item(book: Rulebook, name: str, fields: tuple[str, ...], unknown: str) -> str:
    if key := stock_item(book, name, *fields):
        return key
    raise Refusal(unknown, name=name[:80])


def _missing_weapons(book: Rulebook, scores: dict[str, int], held: list[str]) -> list[str]:
    """For each weapon skill with nothing to use it on, the cheapest weapon on sale."""
    armed = {use.skill for key in held for use in book.items[key].uses.values()}
    cheapest = _cheapest_weapons(book)
    wanted = (key for key in scores if key in cheapest and key not in armed)
    return [cheapest[key] for key in wanted if book.skills[key].kind in ("close", "ranged")]


@lru_cache(maxsize=64)
def _cheapest_weapons(book: Rulebook) -> dict[str, str]:
    """By skill."""
    cheapest: dict[str, str] = {}
    for key, item in sorted(book.items.items(), key=lambda pair: pair[1].price or 0):
        if item.price and item.uses:
            cheapest.setdefault(next(iter(item.uses.values())).skill, key)
    return cheapest


def _build_for(book: Rulebook, scores: dict[str, int], hit_points: int) -> dict[str, int]:
    """The SIZ and CON nearest to an ordinary human's that give so many. Those typed are kept."""
    values = {key: scores.get(key, one.ordinary) for key, one in book.characteristics.items()}
    free = [key for key in ("size", "constitution") if key not in scores]
    for step in sorted(range(-MAX_CHARACTERISTIC, MAX_CHARACTERISTIC), key=abs):
        tried = {key: min(max(1, values[key] + step), MAX_CHARACTERISTIC) for key in free}
        if book.attributes.hit_points(values | tried) == hit_points:
            return tried
    raise Refusal(
        _("No SIZ and CON that are left to choose give %(points)s hit points."), points=hit_points
    )
