"""An NPC's sheet, from a few typed figures or at random. What is not typed is a house default."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules import names
from rules.dice import Dice
from rules.drafts import pick
from rules.edits import MAX_SKILLS
from rules.refusal import Refusal, _, check_range
from rules.sheet import COIN, Item, Sheet, Skill
from rules.stat_block import (
    Figure,
    Figures,
    pieces,
    read_figures,
    spellings,
    split_dice,
    stock_item,
)
from rules.talamh import arms, creation
from rules.talamh.book import Rulebook
from rules.talamh.creation.review import new_stats
from rules.talamh.edits import MAX_CHARACTERISTIC
from rules.talamh.health import MAX_HIT_POINTS, full_hit_points
from rules.talamh.keys import CHARACTERISTIC, HIT_POINTS, TRAIT
from rules.text import Text, fold

MAX_SCORE = 999
MAX_ARMOUR = 99
ARMOUR = "armour"
_OTHER_NAMES = {
    HIT_POINTS: ("pv", "pdv", "points de vie", "hp", "hit points"),
    ARMOUR: ("armure", "armour", "armor"),
}


def quick(
    book: Rulebook,
    figures: Figures,
    hit_points: int | None = None,
    weapon: str = "",
    armour: str = "",
    armour_name: str = "Armour",
) -> Sheet:
    """`armour_name` is what armour given as a bare number is called on the sheet."""
    typed = _by_key(book, read_figures(figures))
    if ARMOUR in typed:
        points = str(typed.pop(ARMOUR).value)
        armour = armour or points
    if HIT_POINTS in typed:
        listed = typed.pop(HIT_POINTS).value
        hit_points = listed if hit_points is None else hit_points
    sheet = Sheet(_stats(book, typed, hit_points))
    skills = {key: figure for key, figure in typed.items() if key not in sheet.stats}
    check_range(len(skills), 0, MAX_SKILLS)
    for key, figure in skills.items():
        check_range(figure.value, 0, MAX_SCORE, figure.name)
        own = () if key in book.skills else (figure.name, book.npcs.own_skill_trait)
        sheet = sheet.with_skill(key, Skill(figure.value, *own))
    for key, figure in skills.items():
        if figure.damage:
            attack = arms.attack_key(key, figure.damage)
            sheet = _with_item(sheet, book, attack, in_use=False, name=figure.name)
    for piece in pieces(weapon):
        sheet = _with_weapon(sheet, book, piece)
    for piece in pieces(armour):
        sheet = _with_armour(sheet, book, piece, armour_name)
    return _with_kit(sheet, book)


def generate(book: Rulebook, dice: Dice, calling: str = "") -> creation.Draft:
    """A whole character, as a player could have made it."""
    draft = creation.Draft()
    if calling in book.archetypes:
        draft = draft.but(social_class=pick(book.archetypes[calling].classes, dice))
    draft = creation.complete(draft, book, dice).draft
    if calling:
        draft = creation.suggest_skills(draft, book, dice, calling).but(basket={})
    return creation.complete(draft, book, dice).draft


@lru_cache(maxsize=64)
def _known(book: Rulebook) -> dict[str, str]:
    known = {name: key for key, others in _OTHER_NAMES.items() for name in others}
    for key, skill in book.skills.items():
        for name in spellings(skill.name):
            known |= dict.fromkeys([*re.split(" et | and ", name), name], key)
    for key, trait in book.traits.items():
        known |= dict.fromkeys(spellings(trait.name), TRAIT + key)
    for key, entry in book.characteristics.items():
        known |= dict.fromkeys(spellings(entry.name, entry.short), CHARACTERISTIC + key)
    return known


def _by_key(book: Rulebook, figures: Iterable[Figure]) -> dict[str, Figure]:
    found: dict[str, Figure] = {}
    for figure in figures:
        key = _known(book).get(fold(figure.name)) or names.own_key(figure.name)
        if key in found:
            raise Refusal(_("“%(name)s” is given twice."), name=figure.name)
        found[key] = figure
    return found


def _stats(book: Rulebook, typed: dict[str, Figure], hit_points: int | None) -> dict[str, int]:
    values = dict.fromkeys(book.characteristics, book.npcs.characteristic)
    for key in values:
        if figure := typed.get(CHARACTERISTIC + key):
            scale = book.switches.characteristic_multiplier if figure.percent else 1
            values[key] = figure.value // scale
            check_range(values[key], 1, MAX_CHARACTERISTIC, figure.name)
    traits = {key: trait.start(values) for key, trait in book.traits.items()}
    for key in traits:
        if figure := typed.get(TRAIT + key):
            check_range(figure.value, 0, MAX_SCORE, figure.name)
            traits[key] = figure.value
    if hit_points is None:
        hit_points = full_hit_points(book, values)
    check_range(hit_points, 1, MAX_HIT_POINTS, Text(fr="PV", en="HP"))
    return new_stats(values, values, traits) | {HIT_POINTS: hit_points, COIN: 0}


def _with_weapon(sheet: Sheet, book: Rulebook, text: str) -> Sheet:
    name, damage = split_dice(text)
    stock = stock_item(book, name, "weapon")
    if stock and not damage:
        return _with_item(sheet, book, stock, in_use=True)
    named = names.key_for(name, book.skills)
    if stock and (weapon := book.items[stock].weapon):
        skill = weapon.skill
    elif named in sheet.skills:
        skill = named
    elif damage:
        fighting = [k for k in sheet.skills if k not in book.skills or book.skills[k].combat]
        attacks = [key for key in fighting if key not in (arms.DODGE, arms.SHIELD)]
        skill = max(attacks, key=lambda key: sheet.skills[key].value, default=arms.BRAWLING)
    else:
        raise Refusal(
            _("There is no weapon called “%(name)s”. Add its damage, as in “%(name)s 1D6”."),
            name=name[:80],
        )
    damage = damage or book.npcs.own_attack_damage
    attack = arms.attack_key(skill, damage)
    return _with_item(sheet, book, attack, in_use=True, name=names.clean(name or damage))


def _with_item(sheet: Sheet, book: Rulebook, key: str, in_use: bool, name: str = "") -> Sheet:
    """A missile weapon comes with something to shoot."""
    item, weapon = Item(1, name, in_use), arms.weapon_of(book, key)
    if not (weapon and weapon.range):
        return sheet.with_item(key, item)
    missile = arms.ammunition_kinds(book, key)[0]
    if missile == key:
        return sheet.with_item(key, item._replace(quantity=book.npcs.thrown))
    return sheet.with_item(key, item).with_item(missile, Item(book.npcs.ammunition))


def _with_armour(sheet: Sheet, book: Rulebook, text: str, usual_name: str) -> Sheet:
    if own := re.fullmatch(r"(?:([^\W\d_][^\d]*?)[ :(]+)?(\d+) ?(?:\)|points?|pts?)?", text):
        name, points = names.clean(own[1] or usual_name), int(own[2])
        check_range(points, 0, MAX_ARMOUR, name)
        return sheet.with_item(arms.armour_key(points), Item(1, name, True)) if points else sheet
    if stock := stock_item(book, text, "armour", "shield"):
        return _with_item(sheet, book, stock, in_use=True)
    raise Refusal(
        _("There is no armour called “%(name)s”. Give its points instead, as in “2”."),
        name=text[:80],
    )


def _with_kit(sheet: Sheet, book: Rulebook) -> Sheet:
    """Each fighting skill gets its item, and each weapon its skill."""
    armed = {weapon.skill for weapon in arms.weapons(sheet, book).values()}
    for skill in armed:
        sheet = sheet.with_skill(skill, arms.skill_of(sheet, book, skill))
    if arms.shield_of(sheet, book):
        armed.add(arms.SHIELD)
    for skill, key in book.npcs.kit.items():
        if skill in sheet.skills and skill not in armed:
            sheet = _with_item(sheet, book, key, in_use=skill == arms.SHIELD)
    if best := next(iter(arms.weapons(sheet, book)), None):
        sheet = sheet.with_item(best, sheet.items[best]._replace(equipped=True))
    return sheet
