"""The steps of an action in words (rules/redon/play.py lists them), and the blows it leaves."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pages.wording import signed
from rules.redon import Rulebook
from sheets.games.redon.wording import condition_name, effect_names, joined, named, score_sum
from sheets.gametime import moment
from sheets.log.line import GRADES, Facts
from sheets.names import item_name


class Told(NamedTuple):
    text: str
    mark: str = ""
    is_effect: bool = False  # It changed the sheet, which a practice roll does not.


def tell(step: Facts, book: Rulebook) -> Told:
    return _TELLERS[step["step"]](step, book)


def grade_name(test: Facts) -> str:
    if test["grade"] == "critical":
        return _("Ace master stroke") if test["ace"] else _("Master stroke")
    return str(GRADES[test["grade"]])


def blow_words(blow: Facts) -> str:
    """All that its target needs to answer it."""
    harder = blow["parry_modifier"]
    return joined(
        _("Damage %(dice)s") % {"dice": blow["damage"]} if blow["damage"] else "",
        _("dodged at half Parry, past armour") if blow["master"] else "",
        _("past armour") if blow["under_protection"] else "",
        _("Parry %(modifier)s") % {"modifier": signed(harder)} if harder else "",
        effect_names().get(blow["effect"], ""),
    )


def lost_words(amount: int) -> str:
    words = ngettext("Loses %(amount)s hit point", "Loses %(amount)s hit points", amount)
    return words % {"amount": amount}


def regained_words(amount: int) -> str:
    words = ngettext("Regains %(amount)s hit point", "Regains %(amount)s hit points", amount)
    return words % {"amount": amount}


def condition_words(facts: Facts, book: Rulebook) -> str:
    if facts["value"]:
        return condition_name(book, facts["key"], facts["value"])
    return _("Over: %(name)s") % {"name": named(book.conditions, facts["key"])}


def _test(step: Facts, book: Rulebook) -> Told:
    text = f"{score_sum(book, step)} → {step['roll']} {grade_name(step)}"
    return Told(text, f"grade-{step['grade']}")


def _throw(step: Facts, book: Rulebook) -> Told:
    what = {
        "damage": _("Damage die"),
        "ace": _("Ace"),
        "fumble": _("Fumble table"),
        "stun": _("Chance to stun"),
        "initiative": _("Initiative"),
        "healing": _("Healing die"),
        "great_healing": _("Great healing"),
        "catch": _("Catch"),
        "averted": _("Looking away"),
        "loss": _("Loss"),
        "irritation": _("Irritation"),
        "recovery": _("Hours to recover"),
        "repair": _("Keeping its magic"),
        "hit_die": _("Hit die"),
    }[step["what"]]
    faces = "" if step["faces"] == [step["total"]] else f" ({', '.join(map(str, step['faces']))})"
    return Told(f"{what} {step['dice']}{faces} → {step['total']}")


def _hurt(step: Facts, book: Rulebook) -> Told:
    kind = _("temporary") if step["temporary"] else ""
    return Told(
        joined(lost_words(step["amount"]), kind, _("now at %(left)s") % step), "heart", True
    )


def _healed(step: Facts, book: Rulebook) -> Told:
    return Told(joined(regained_words(step["amount"]), _("now at %(left)s") % step), "heart", True)


def _loss(step: Facts, book: Rulebook) -> Told:
    name = f"{named(book.characteristics, step['quality'])} {signed(-step['amount'])}"
    text = _("%(loss)s until %(time)s") % {"loss": name, "time": moment(step["until"])}
    return Told(text, is_effect=True)


def _regained(step: Facts, book: Rulebook) -> Told:
    name = named(book.characteristics, step["quality"])
    return Told(f"{name} {signed(step['amount'])}", is_effect=True)


def _object(step: Facts, book: Rulebook) -> Told:
    modifier = f" {signed(step['modifier'])}" if step["modifier"] else ""
    if step["low"]:
        roll = f"{step['roll']} {'≤' if step['saved'] else '>'} {step['needed']}{modifier}"
    else:
        roll = f"{step['roll']}{modifier} {'≥' if step['saved'] else '<'} {step['needed']}"
    words = _("%(item)s: intact (%(roll)s)") if step["saved"] else _("%(item)s: ruined (%(roll)s)")
    text = words % {"item": item_name(book, step["item"], step["name"]), "roll": roll}
    return Told(text, "grade-success" if step["saved"] else "grade-fumble")


_TELLERS: dict[str, Callable[[Facts, Rulebook], Told]] = {
    "test": _test,
    "throw": _throw,
    "hurt": _hurt,
    "healed": _healed,
    "condition": lambda step, book: Told(condition_words(step, book), is_effect=True),
    "fumble": lambda step, book: Told(named(book.fumbles, step["key"]), "grade-fumble"),
    "blow": lambda step, book: Told(_("Damage %(dealt)s, less %(absorbed)s of protection") % step),
    "avoided": lambda step, book: Told(_("Dodged") if step["dodged"] else _("Parried")),
    "loss": _loss,
    "regained": _regained,
    "object": _object,
}
