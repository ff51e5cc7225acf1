"""R.E.D.O.N.'s names and figures in the reader's language."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from pages.wording import say, signed
from rules import redon
from rules.redon import Rulebook
from rules.redon.entries import Item
from rules.redon.hazards import FUMES
from rules.rulebook import Named
from rules.sheet import Sheet
from sheets.log.line import Facts


def named(table: Mapping[str, Named], key: str) -> str:
    return say(table[key].name) if key in table else key


def options(table: Mapping[str, Named]) -> tuple[tuple[str, str], ...]:
    return tuple((key, say(entry.name)) for key, entry in table.items())


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def subject_name(book: Rulebook, subject: str, own_name: str = "") -> str:
    name = say(redon.subject_name(book, subject, own_name))
    return _("Save: %(against)s") % {"against": name} if subject.startswith("save.") else name


def hazard_name(book: Rulebook, key: str) -> str:
    return named(book.events if key == FUMES else book.hardships, key)


def condition_name(book: Rulebook, key: str, value: int) -> str:
    """With its number, where that counts something."""
    name = named(book.conditions, key)
    if key in ("off_guard", "riposte"):
        return f"{name} {signed(value if key == 'riposte' else -value)}"
    counted = key in ("stunned", "knocked_out", "jester", "aiming", "holding_breath")
    return f"{name} ({value})" if counted else name


def effect_names() -> dict[str, str]:
    """What a blow may do besides its damage."""
    return {
        "double": _("Double wounds"),
        "hold": _("Hold"),
        "unbalance": _("Unbalance"),
        "stun": _("Nunchaku stun"),
        "knockout": _("Boomerang knockout"),
        "net": _("Net"),
        "break_blade": _("Blade breaker"),
    }


def plain_number(number: int) -> str:
    return str(number).replace("-", "−")


def score_sum(book: Rulebook, test: Facts) -> str:
    """Such as "Dexterity (14 −1) ÷ 2 +2 = 8"."""
    sum_ = str(test["base"])
    if test["penalty"]:
        sum_ += f" {signed(test['penalty'])}"
    if test["divisor"] > 1:
        sum_ = f"{f'({sum_})' if test['penalty'] else sum_} ÷ {test['divisor']}"
    for modifier in (test.get("difficulty_modifier", 0), test["modifier"]):
        sum_ += f" {signed(modifier)}" if modifier else ""
    if sum_ != str(test["base"]):
        sum_ += f" = {plain_number(test['score'])}"
    unit = "\u00a0%" if test["sides"] == 100 else ""
    return f"{subject_name(book, test['subject'], test['name'])} {sum_}{unit}"


def profile_of(sheet: Sheet, book: Rulebook) -> dict[str, str]:
    return {
        "race": redon.race_of(sheet, book),
        "profession": redon.profession_of(sheet, book),
        "group": redon.group_of(sheet, book),
    }


def epithet(profile: Mapping[str, str], book: Rulebook) -> str:
    tables = {"race": book.races, "profession": book.professions, "group": book.groups}
    names = (named(table, profile.get(part, "")) for part, table in tables.items())
    return joined(*dict.fromkeys(names))  # A Barbare may be one by race and by métier.


def item_figures(book: Rulebook, key: str) -> str:
    return ", ".join(_figures(book.items[key])) if key in book.items else ""


def held_figures(sheet: Sheet, book: Rulebook, key: str) -> str:
    item, ruined = redon.figures_of(sheet, book, key), redon.ruined(sheet, key)
    parts = _figures(item) if item else []
    if item and not parts and item.category == "clothing":  # So that it can be put on.
        parts.append(named(book.materials, redon.material_of(sheet, book, key)))
    if redon.is_magic(sheet, book, key):
        parts.append(_("magic"))
    if ruined:
        parts.append(_("ruined: %(count)s") % {"count": ruined})
    return ", ".join(parts)


def _figures(item: Item) -> list[str]:
    parts = []
    if item.weapon:
        parts.append(_("Damage %(dice)s") % {"dice": item.weapon.damage})
        if item.weapon.parry:
            parts.append(_("Parry %(modifier)s") % {"modifier": signed(item.weapon.parry)})
    if item.missile:
        parts.append(_("range %(metres)s m") % {"metres": item.missile.metres[-1]})
    if item.armour:
        parts.append(_("Protection %(points)s") % {"points": item.armour.protection})
        if item.armour.handicap:
            parts.append(_("Dexterity %(modifier)s") % {"modifier": signed(-item.armour.handicap)})
    if item.magic_resistance:
        parts.append(_("Magic resistance %(chance)s%%") % {"chance": item.magic_resistance})
    return parts
