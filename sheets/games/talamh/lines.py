"""Talamh's entries in words."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from pages.wording import signed
from rules.talamh import Rulebook
from sheets.games.talamh.wording import faces, score_sum, subject_name, trait_name
from sheets.log.line import Describer, Facts, Line
from sheets.log.shared_lines import plain


def trait_moves(facts: Facts, book: Rulebook) -> tuple[str, ...]:
    """What a roll did to its trait: a critical's gain, or a heroic roll's cost."""
    move = facts["gain"] - facts.get("spent", 0)
    return (f"{trait_name(book, facts['trait'])}\u00a0{signed(move)}",) if move else ()


def _flags(facts: Facts) -> tuple[str, ...]:
    flags = [_("typed dice")] if facts["typed"] else []
    if facts.get("modifier"):
        flags.append(_("modifier %(value)s") % {"value": signed(facts["modifier"])})
    if facts.get("penalty"):
        flags.append(_("wounded %(value)s") % {"value": signed(facts["penalty"])})
    return tuple(flags)


def _rolled(text: str, quality: str, facts: Facts, book: Rulebook) -> Line:
    dice, moves = faces(facts["roll"]), trait_moves(facts, book)
    return Line(text, dice, facts["grade"], (quality,), _flags(facts), facts["trait"], moves)


def outcome_only(facts: Facts) -> dict[str, Any]:
    """Even the dice stay out: beside the grade, they would narrow down the score."""
    if "total" in facts:
        improved = {"subject": facts["test_subject"], "name": facts["test_name"]}
        return {**improved, "grade": "success", "quality": facts["total"]}
    return {key: facts[key] for key in ("subject", "name", "grade", "quality")}


def outcome_line(facts: Facts, book: Rulebook) -> Line:
    name = subject_name(book, facts["subject"], facts["name"])
    return Line(name, grade=facts["grade"], notes=(_("QR %(quality)s") % facts,))


def _test(facts: Facts, book: Rulebook) -> Line:
    return _rolled(score_sum(book, facts), _("QR %(quality)s") % facts, facts, book)


def _second_roll(facts: Facts, book: Rulebook) -> Line:
    text = _("%(name)s %(score)s, to improve %(test)s") % {
        "name": subject_name(book, facts["subject"]),
        "score": facts["score"],
        "test": subject_name(book, facts["test_subject"], facts["test_name"]),
    }
    return _rolled(text, _("QR +%(added)s, %(total)s in all") % facts, facts, book)


def _award(facts: Facts, book: Rulebook) -> Line:
    keys = dict.fromkeys([*book.traits, *facts["points"]])  # PostgreSQL reorders JSON keys.
    moves = {key: facts["points"].get(key, 0) - facts["previous"].get(key, 0) for key in keys}
    notes = tuple(f"{trait_name(book, key)} {signed(move)}" for key, move in moves.items() if move)
    corrected = any(facts["previous"].values())
    return Line(_("Award corrected") if corrected else _("Earns heroic points"), effects=notes)


def _raised(facts: Facts, book: Rulebook) -> str:
    name = subject_name(book, facts["subject"], facts.get("name", ""))
    return _("Raises %(name)s from %(before)s to %(after)s") % {**facts, "name": name}


def _skill_raised(facts: Facts, book: Rulebook) -> Line:
    cost = f"{trait_name(book, facts['trait'])} {signed(-facts['cost'])}"
    return Line(
        _raised(facts, book), faces(facts["roll"]), "", (cost,), _flags(facts), facts["trait"]
    )


def _characteristic_raised(facts: Facts, book: Rulebook) -> Line:
    return Line(_raised(facts, book), notes=(_("%(cost)s from each trait") % facts,))


def _hurt(facts: Facts, book: Rulebook) -> Line:
    text = ngettext("Loses %(amount)s hit point", "Loses %(amount)s hit points", facts["amount"])
    return Line(text % facts, notes=(_("now at %(left)s") % facts,), mark="heart")


def _healed(facts: Facts, book: Rulebook) -> Line:
    text = ngettext(
        "Regains %(amount)s hit point", "Regains %(amount)s hit points", facts["amount"]
    )
    return Line(text % facts, notes=(_("now at %(left)s") % facts,), mark="heart")


def _accord(facts: Facts, book: Rulebook) -> Line:
    if facts["on"]:
        return Line(_("Is in accord with Talamh Máthair"), mark="mystic")
    return Line(_("Loses accord with Talamh Máthair"), mark="mystic")


LINES: dict[str, Describer] = {
    "test": _test,
    "heroic": _second_roll,
    "mystic": _second_roll,
    "award": _award,
    "skill_raised": _skill_raised,
    "characteristic_raised": _characteristic_raised,
    "skill_named": plain(gettext_noop("Learns a new skill: %(name)s %(value)s")),
    "hurt": _hurt,
    "healed": _healed,
    "accord": _accord,
    "mystic_allowed": plain(gettext_noop("The GM allows one mystic roll")),
}
