"""What the imports ask of each game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from django.utils.module_loading import import_string

from pages.wording import language
from play.imports import cells
from play.imports.reading.table import Column, column
from rules.rulebook import Named
from rules.text import fold
from sheets.creation.copying import Listing

Data = dict[str, Any]
FIRST = "*"  # In a path: the first key that the entry has there.


class Field(NamedTuple):
    """A column of skills or gear, and where its value goes in the rulebook's entry."""

    column: Column
    path: tuple[str, ...]
    form: cells.Form


class Shelf(NamedTuple):
    """One table of a rulebook."""

    model: type[Named]
    fields: Callable[[Any], Sequence[Field]]
    # What the rows leave out, from the entry as it would be. It must keep what is there.
    defaults: Callable[[Data, Any], Data]


class Box(NamedTuple):
    """A column of characters. Its key is that of the paper form's field."""

    column: Column
    form: cells.Form = cells.Form(cells.whole)
    in_template: bool = True
    ticks: str = ""  # For a list of keys: the prefix of the fields that they tick.


@dataclass(frozen=True)
class Layout:
    """`Any` is the game's rulebook."""

    skills: Shelf
    items: Shelf
    weapon_field: str  # The field of an item that only weapons have.
    # An NPC's scores besides characteristics and skills. Its builder knows their French headings.
    scores: Callable[[Any], Sequence[Column]]
    hit_points: Column
    sample_skills: Mapping[str, int]  # For the templates' example.
    boxes: Callable[[Any], Sequence[Box]]
    own_skills: Listing  # On the paper form: a name, then a score.
    skill_box: str  # The prefix of a skill's score on it.


@cache
def layout_of(game: str) -> Layout:
    layout: Layout = import_string(f"play.imports.games.{game}.LAYOUT")
    return layout


HIT_POINTS = column("hit_points", "Points de vie", "Hit points", "pv, pdv, hp, pv max, max hp")
HIT_POINTS_LEFT = column("hit_points_left", "PV restants", "HP left", "pv actuels, current hp")
DAMAGE = column("damage", "Dégâts", "Damage", "dommages, deg, dmg")
RANGE = column("range", "Portée", "Range")
WEAPON_SKILL = column("skill", "Compétence", "Skill", "compétence d'arme, weapon skill")
ARMOUR = column(
    "armour", "Protection", "Armour", "armure, armor, points d'armure, armour points, ap"
)
COVERS = column("covers", "Couvre", "Covers", "localisations, locations")
BASE = column("base", "Base", "Base", "score de base, valeur de base, base score, formule, formula")
POINTS = cells.count(0, 99, "points?|pts?")


def named(prefix: str, table: Mapping[str, Named]) -> list[Column]:
    """A column for each entry, headed by its abbreviation if it has one."""
    return [
        Column(prefix + key, one.short, f"{one.name.fr},{one.name.en}")
        if hasattr(one, "short")
        else Column(prefix + key, one.name)
        for key, one in table.items()
    ]


def words(**names: tuple[str, str]) -> cells.Form:
    """One of a few fixed values, each with its French and its English name."""
    keys = {fold(name): key for key, both in names.items() for name in (*both, key)}
    return cells.among(keys, lambda key: names[key][language() != "fr"])


def filed(book: Any, category: str) -> Data:
    """The default category of a new item, if the campaign still has it."""
    return {"category": category} if category in book.categories else {}
