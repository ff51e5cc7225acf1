"""A whole sheet at a glance, for the review and for the GM."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import say, signed
from rules import ogl
from rules.ogl import Rulebook, keys
from rules.ogl.magic import spells_of
from rules.ogl.scores import Burdens
from rules.sheet import COIN, Sheet
from rules.text import fold
from sheets.creation import shop
from sheets.games.ogl.creation.bounds import skill_base
from sheets.names import money


class Score(NamedTuple):
    search: str  # First, so that rows sort by it.
    name: str
    value: int


class Figures(NamedTuple):
    characteristics: tuple[tuple[str, str, int], ...]  # Name, short name, value.
    attributes: tuple[tuple[str, int | str], ...]
    body: tuple[tuple[str, int, int, int], ...]  # Name, hit points left, maximum, armour.


def figures(sheet: Sheet, book: Rulebook) -> str:
    derived, load = ogl.attributes_of(sheet, book), ogl.load_of(sheet, book)
    damage = derived.damage_modifier
    attributes: dict[str, int | str] = {
        _("Combat actions"): derived.actions,
        _("Damage modifier"): damage.replace("-", "−") if damage[0] in "-0" else f"+{damage}",
        _("Strike rank"): signed(derived.strike_rank),
        _("Magic points"): derived.magic_points,
        _("Hero points"): sheet.stat(keys.HERO_POINTS),
        _("Load"): f"{load.enc}/{load.capacity}",
    }
    if penalty := Burdens(sheet, book).amounts.get("armour"):
        attributes[_("Armour penalty")] = signed(penalty)
    values, spots = ogl.characteristics_of(sheet, book), ogl.body_of(sheet, book).values()
    row = Figures(
        tuple((say(c.name), say(c.short), values[key]) for key, c in book.characteristics.items()),
        tuple(attributes.items()),
        tuple((say(spot.name), spot.left, spot.maximum, spot.armour) for spot in reversed(spots)),
    )
    return fragments.rows("sheets/ogl/creation/figures.html", [row])


def summary(sheet: Sheet, book: Rulebook) -> str:
    trained, untrained = [], []
    for key, skill in sheet.skills.items():
        name = say(ogl.skill_name(book, key, skill.name))
        if key in book.common_skills and skill.value == skill_base(sheet, book, key):
            untrained.append(Score(fold(name), name, skill.value))
        else:
            trained.append(Score(fold(name), name, skill.value))
    trained.sort(key=lambda score: (-score.value, score.search))
    context = {
        "figures": figures(sheet, book),
        "trained": fragments.rows("sheets/creation/score.html", trained),
        "untrained": fragments.rows("sheets/creation/score.html", sorted(untrained)),
        "spells": [say(book.spells[key].name) for key in spells_of(sheet, book)],
        "gear": shop.belongings("ogl", sheet, book),
        "coin": money(book, sheet.stat(COIN)),
    }
    return render_to_string("sheets/creation/summary.html", context)
