"""Tests, hero points, magic and improvement in words. Fights are in `combat_lines`."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from pages.wording import say, signed
from rules.ogl import Rulebook
from rules.ogl.improvement import AWARDS
from sheets.games.ogl.table import KEY
from sheets.games.ogl.wording import (
    faces,
    location_name,
    number,
    score_parts,
    score_sum,
    subject_name,
    time_taken,
)
from sheets.log.describe import describe
from sheets.log.line import GRADES, Describer, Facts, Line
from sheets.log.shared_lines import plain
from sheets.names import item_name

HERO = "hero-points"  # The class of its colour and its mark.


def flags_of(facts: Facts) -> tuple[str, ...]:
    flags = [_("typed dice")] if facts.get("typed") else []
    if facts.get("modifier"):
        flags.append(_("modifier %(value)s") % {"value": signed(facts["modifier"])})
    return tuple(flags)


def brief(book: Rulebook, test: Facts) -> str:
    """A test made within another action: "Resilience 45 → 12 Success"."""
    name = subject_name(book, test["subject"], test["name"])
    return f"{name} {number(test['score'])} → {faces(test['roll'])} {GRADES[test['grade']]}"


def test_line(facts: Facts, book: Rulebook) -> Line:
    """For anything that has the facts of a test."""
    text, notes, effects = score_sum(book, facts), list(score_parts(book, facts)), []
    if facts.get("seconds"):
        notes.append(_("takes %(time)s") % {"time": time_taken(facts["seconds"])})
    if against := facts.get("against"):
        words = _("wins against %(other)s") if facts["won"] else _("loses against %(other)s")
        other = f"{against['score']} → {faces(against['roll'])} {GRADES[against['grade']]}"
        notes.append(words % {"other": other})
    if "spell" in facts:
        text = f"{say(book.spells[facts['spell']].name)} · {text}"
        effects.append(_("Magic points %(amount)s") % {"amount": signed(-facts["spent"])})
    dice = faces(facts["roll"])
    return Line(text, dice, facts["grade"], tuple(notes), flags_of(facts), "", tuple(effects))


def outcome_only(facts: Facts) -> dict[str, Any]:
    """Even the dice stay out: beside the grade, they would narrow down the score."""
    return {key: facts[key] for key in ("subject", "name", "grade") if key in facts}


def outcome_line(facts: Facts, book: Rulebook) -> Line:
    if "subject" not in facts:
        return Line(_("Rolls the dice"))
    return Line(subject_name(book, facts["subject"], facts["name"]), grade=facts.get("grade", ""))


def _hero_point() -> tuple[str]:
    return (_("Hero points %(amount)s") % {"amount": signed(-1)},)


def _reroll(facts: Facts, book: Rulebook) -> Line:
    line = describe(KEY, book, facts["of"], facts)
    again = _("rolled again after %(dice)s") % {"dice": faces(facts["rerolled"])}
    notes, effects = (*line.notes, again), (*line.effects, *_hero_point())
    return line._replace(notes=notes, effects=effects, mark=HERO)


def _softened(facts: Facts, book: Rulebook) -> Line:
    text = _("%(location)s: the major wound is only a serious one")
    left = _("now at %(left)s") % {"left": number(facts["left"])}
    location = location_name(book, facts["location"])
    return Line(text % {"location": location}, notes=(left,), mark=HERO, effects=_hero_point())


def _lucky_turn(facts: Facts, book: Rulebook) -> Line:
    notes = (facts["note"],) if facts["note"] else ()
    return Line(_("Has a stroke of luck"), notes=notes, mark=HERO, effects=_hero_point())


def _spell_set(facts: Facts, book: Rulebook) -> Line:
    text = _("Learns the spell %(name)s") if facts["known"] else _("Loses the spell %(name)s")
    return Line(text % {"name": say(book.spells[facts["spell"]].name)}, mark="mystic")


def _magic_spent(facts: Facts, book: Rulebook) -> Line:
    count = facts["amount"]
    text = ngettext("Spends %(amount)s magic point", "Spends %(amount)s magic points", count)
    return Line(text % facts, mark="mystic")


def _magic_regained(facts: Facts, book: Rulebook) -> Line:
    count = facts["amount"]
    text = ngettext("Regains %(amount)s magic point", "Regains %(amount)s magic points", count)
    return Line(text % facts, mark="mystic")


def _weighed(facts: Facts, book: Rulebook) -> Line:
    item = item_name(book, facts["item"], facts["name"])
    return Line(f"{item} · {_('ENC %(enc)s') % facts}")


def _award(facts: Facts, book: Rulebook) -> Line:
    moves = {key: facts["points"].get(key, 0) - facts["previous"].get(key, 0) for key in AWARDS}
    notes = tuple(f"{_(AWARDS[key])} {signed(move)}" for key, move in moves.items() if move)
    corrected = any(facts["previous"].values())
    return Line(_("Award corrected") if corrected else _("Earns experience"), effects=notes)


def _cost(rolls: int) -> tuple[str]:
    return (_("Improvement rolls %(amount)s") % {"amount": signed(-rolls)},)


def _named(facts: Facts, book: Rulebook) -> dict[str, Any]:
    return {**facts, "name": subject_name(book, facts["subject"], facts.get("name", ""))}


def _skill_raised(facts: Facts, book: Rulebook) -> Line:
    days = facts["days"]
    if facts["method"] == "research":
        study = ngettext("%(days)s day of research", "%(days)s days of research", days)
    else:
        study = ngettext("%(days)s day of practice", "%(days)s days of practice", days)
    notes = [study % facts]
    if mentor := facts["mentor"]:
        lesson = f"{mentor['score']} → {faces(mentor['roll'])} {GRADES[mentor['grade']]}"
        notes.append(_("mentor %(lesson)s") % {"lesson": lesson})
    if facts["bonus"]:
        notes.append(_("+%(bonus)s to the roll") % facts)
    text = _("Raises %(name)s from %(before)s to %(after)s") % _named(facts, book)
    return Line(text, faces(facts["roll"]), "", tuple(notes), flags_of(facts), "", _cost(1))


def _new_skill(facts: Facts, book: Rulebook) -> Line:
    text = _("Learns a new skill: %(name)s %(value)s") % _named(facts, book)
    return Line(text, effects=_cost(facts["cost"]) if "cost" in facts else ())


def _characteristic_tried(facts: Facts, book: Rulebook) -> Line:
    text = _("Raises %(name)s from %(before)s to %(after)s")
    if facts["after"] == facts["before"]:
        text = _("Trains %(name)s, which stays at %(after)s")
    dice, cost = faces(facts["roll"]), _cost(facts["cost"])
    return Line(text % _named(facts, book), dice, flags=flags_of(facts), effects=cost)


LINES: dict[str, Describer] = {
    "test": test_line,
    "reroll": _reroll,
    "softened": _softened,
    "lucky_turn": _lucky_turn,
    "spell_set": _spell_set,
    "magic_spent": _magic_spent,
    "magic_regained": _magic_regained,
    "weighed": _weighed,
    "award": _award,
    "skill_raised": _skill_raised,
    "skill_learnt": _new_skill,
    "skill_granted": _new_skill,
    "characteristic_tried": _characteristic_tried,
    "left_fight": plain(gettext_noop("Stops fighting")),
}
