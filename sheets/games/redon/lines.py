"""R.E.D.O.N.'s entries in words."""

from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from pages.wording import signed
from rules.redon import Rulebook, keys
from sheets.games.redon import steps, telling
from sheets.games.redon.wording import epithet, hazard_name, joined, named, subject_name
from sheets.gametime import moment
from sheets.log.line import Describer, Facts, Line
from sheets.names import item_name


def rolled_line(kind: str, facts: Facts, book: Rulebook) -> Line:
    """For any action that tells its steps."""
    title, sum_, die, grade, verdict, told = telling.account(kind, facts, book)
    notes = [verdict] if grade == "critical" else []
    notes += [one.text for one in told if not one.is_effect]
    effects = [one.text for one in told if one.is_effect]
    if "at" in facts:
        effects.append(moment(facts["at"]))
    flags = [_("typed dice")] if facts["typed"] else []
    if facts.get("modifier"):
        flags.append(_("modifier %(value)s") % {"value": signed(facts["modifier"])})
    return Line(joined(title, sum_), die, grade, tuple(notes), tuple(flags), "", tuple(effects))


def outcome_only(facts: Facts) -> dict[str, Any]:
    """No score, no die and no hit points: only what was tested, and how it went."""
    test = telling.deciding_test(facts)
    if test is None:
        grade = telling.grade_of(facts)
        return {"subject": "", "name": "", "grade": grade, "initiative": facts.get("total")}
    shown = {key: test[key] for key in ("subject", "name", "grade")}
    return shown | {"blows": facts.get("blows", [])}


def outcome_line(facts: Facts, book: Rulebook) -> Line:
    if facts["subject"]:
        name = subject_name(book, facts["subject"], facts["name"])
        return Line(name, grade=facts["grade"], notes=tuple(map(steps.blow_words, facts["blows"])))
    if facts["initiative"]:
        return Line(_("Initiative"), str(facts["initiative"]))
    return Line(_("Acts"), grade=facts["grade"])


def _award(facts: Facts, book: Rulebook) -> Line:
    now, before = (facts[side][keys.EXPERIENCE] for side in ("points", "previous"))
    text = _("Award corrected") if before else _("Earns experience")
    return Line(text, effects=(signed(now - before),))


def _hurt(facts: Facts, book: Rulebook) -> Line:
    left = _("now at %(left)s") % facts
    return Line(steps.lost_words(facts["amount"]), notes=(left,), mark="heart")


def _healed(facts: Facts, book: Rulebook) -> Line:
    left = _("now at %(left)s") % facts
    return Line(steps.regained_words(facts["amount"]), notes=(left,), mark="heart")


def _with_name(facts: Facts, book: Rulebook) -> Facts:
    return {**facts, "name": subject_name(book, facts["subject"], facts["name"])}


def _overridden(facts: Facts, book: Rulebook) -> Line:
    change = _("%(name)s: %(before)s → %(after)s") % _with_name(facts, book)
    if facts["cleared"]:
        return Line(change, notes=(_("back to the derived value"),))
    return Line(change, flags=(_("typed value"),))


def _raised(facts: Facts, book: Rulebook) -> Line:
    return Line(_("Raises %(name)s from rank %(before)s to %(after)s") % _with_name(facts, book))


def _technique(facts: Facts, book: Rulebook) -> Line:
    words = _("Learns: %(name)s") if facts["known"] else _("No longer has: %(name)s")
    return Line(words % {"name": named(book.techniques, facts["key"])})


def _started(facts: Facts, book: Rulebook) -> Line:
    first = _("first roll: %(time)s") % {"time": moment(facts["at"])}
    return Line(hazard_name(book, facts["hazard"]), notes=(first,))


def _marked(facts: Facts, book: Rulebook) -> Line:
    like = _("counts as: %(item)s") % {"item": named(book.items, facts["like"])}
    notes = (
        named(book.materials, facts["material"]),
        _("magic") if facts["magic"] else "",
        like if facts["like"] else "",
    )
    text = _("Describes: %(item)s") % {"item": item_name(book, facts["item"], facts["name"])}
    return Line(text, notes=tuple(filter(None, notes)))


LINES: dict[str, Describer] = {
    **{kind: partial(rolled_line, kind) for kind in telling.TITLES},
    "award": _award,
    "hurt": _hurt,
    "healed": _healed,
    "overridden": _overridden,
    "aptitude_raised": _raised,
    "technique": _technique,
    "item_marked": _marked,
    "hazard_started": _started,
    "hazard_stopped": lambda facts, book: Line(
        _("Over: %(name)s") % {"name": hazard_name(book, facts["hazard"])}
    ),
    "condition": lambda facts, book: Line(steps.condition_words(facts, book)),
    "fight_over": lambda facts, book: Line(
        _("Leaves the fight"), effects=tuple(named(book.conditions, key) for key in facts["ended"])
    ),
    "skill_named": lambda facts, book: Line(_("Learns: %(name)s") % facts),
    "origin": lambda facts, book: Line(_("Is now: %(origin)s") % {"origin": epithet(facts, book)}),
}
