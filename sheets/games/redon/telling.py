"""An action with dice, told in the same words on the sheet and in the log."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from pages.wording import signed
from rules.outcome import Grade
from rules.redon import Rulebook
from sheets.games.redon.steps import Told, blow_words, grade_name, tell
from sheets.games.redon.wording import hazard_name, joined, named, score_sum, subject_name
from sheets.gametime import duration
from sheets.log.line import GRADES, Facts
from sheets.names import item_name


class Account(NamedTuple):
    title: str
    sum: str  # Of the test that decided it.
    die: str
    grade: str
    verdict: str
    told: list[Told]  # All the other steps.


def account(kind: str, facts: Facts, book: Rulebook) -> Account:
    steps, grade = steps_of(facts), grade_of(facts)
    test = None if kind == "rounds" else deciding_test(facts)
    told = [tell(step, book) for step in steps if step is not test]
    if bonus := _damage_bonus(facts):
        told.append(Told(_("Damage bonus %(bonus)s") % {"bonus": signed(bonus)}))
    told += [Told(blow_words(blow), "fury") for blow in facts.get("blows", ())]
    title = TITLES[kind](facts, book)
    if test is None:
        first = steps[0] if steps and kind != "rounds" else {}
        die = first.get("total", first.get("roll", "") if len(steps) == 1 else "")
        return Account(title, "", str(die), grade, str(GRADES[Grade(grade)]) if grade else "", told)
    return Account(
        title, score_sum(book, test), str(test["roll"]), test["grade"], grade_name(test), told
    )


def _damage_bonus(facts: Facts) -> int:
    """What the blows deal beyond their dice, without which the figures would not add up."""
    throws = (step for step in steps_of(facts) if step.get("what") in ("damage", "ace"))
    dealt = sum(blow["damage"] for blow in facts.get("blows", ()))
    thrown: int = sum(step["total"] for step in throws)
    return dealt - thrown if 0 < thrown < dealt else 0


def steps_of(facts: Facts) -> list[Facts]:
    """A plain test is its own only step."""
    return list(facts["steps"]) if "steps" in facts else [facts]


def deciding_test(facts: Facts) -> Facts | None:
    """The first that went as the whole action did. A trap's bonus is rolled for before it."""
    tests = [step for step in steps_of(facts) if step.get("step", "test") == "test"]
    if "success" in facts:
        tests = [test for test in tests if Grade(test["grade"]).succeeded == facts["success"]]
    return tests[-1 if "bonus" in facts else 0] if tests else None


def grade_of(facts: Facts) -> str:
    """For an action that no test decided."""
    success = not facts["ruined"] if "ruined" in facts else facts.get("success")
    return "" if success is None else "success" if success else "failure"


def _item(facts: Facts, book: Rulebook) -> str:
    return item_name(book, facts["item"], facts["name"])


def _attack(facts: Facts, book: Rulebook) -> str:
    weapon = _item(facts, book) if facts["item"] else _("Bare hands")
    return joined(weapon, named(book.techniques, "sweep") if facts["sweep"] else "")


def _strike(facts: Facts, book: Rulebook) -> str:
    return joined(
        named(book.techniques, "kun_to"),
        named(book.combinations, facts["combination"]),
        _("aimed, at %(modifier)s") % {"modifier": signed(-facts["aimed"])}
        if facts["aimed"]
        else "",
    )


def _shot(facts: Facts, book: Rulebook) -> str:
    where = {"range": named(book.ranges, facts["range"]), "size": named(book.sizes, facts["size"])}
    under = _("under protection") if facts["modifiers"]["under_protection"] else ""
    return joined(_item(facts, book), _("range: %(range)s, size: %(size)s") % where, under)


def _hunt(facts: Facts, book: Rulebook) -> str:
    food = ngettext("%(catch)s day of food", "%(catch)s days of food", facts["catch"]) % facts
    spent = _("Hunts for %(duration)s") % {"duration": duration(facts["minutes"])}
    return joined(spent, food if facts["catch"] else "")


def _search(facts: Facts, book: Rulebook) -> str:
    if facts["traceless"] is None:
        return ""
    return _("Leaves no trace") if facts["traceless"] else _("Leaves traces")


def _objects(facts: Facts, book: Rulebook) -> str:
    ruined, skipped = len(facts["ruined"]), facts["skipped"]
    lost = ngettext("%(count)s item ruined", "%(count)s items ruined", ruined)
    left_out = ngettext(
        "%(count)s item has no material", "%(count)s items have no material", skipped
    )
    return joined(
        _("Object save: %(threat)s") % {"threat": named(book.threats, facts["threat"])},
        lost % {"count": ruined} if ruined else "",
        left_out % {"count": skipped} if skipped else "",
    )


def _repaired(facts: Facts, book: Rulebook) -> str:
    faded = _("no longer magic") if facts["magic_lost"] else ""
    return joined(_("Repairs: %(item)s") % {"item": _item(facts, book)}, faded)


def _level(facts: Facts, book: Rulebook) -> str:
    return joined(
        _("Reaches level %(level)s") % facts,
        f"{subject_name(book, facts['subject'])} {facts['before']} → {facts['after']}",
        f"{subject_name(book, 'hit_points')} {signed(facts['hit_points'])}",
    )


def _hardship(facts: Facts, book: Rulebook) -> str:
    return joined(hazard_name(book, facts["hazard"]), _("must stop") if facts["ended"] else "")


# By kind: what the action was, beyond the name of the score that it tested.
TITLES: dict[str, Callable[[Facts, Rulebook], str]] = {
    "test": lambda facts, book: "",
    "save": lambda facts, book: "",
    "hunt": _hunt,
    "trap": lambda facts, book: _("Sets a trap"),
    "search": _search,
    "magic_resisted": lambda facts, book: (
        _("Against a direct spell") if facts["direct"] else _("Against an indirect spell")
    ),
    "gaze": lambda facts, book: _("Meets the gaze") if facts["met"] else _("Avoids the gaze"),
    "illusion": lambda facts, book: _("Doubts an illusion"),
    "treated": lambda facts, book: _("Treatment: %(amount)s, with a bonus of %(bonus)s") % facts,
    "initiative": lambda facts, book: _("Initiative"),
    "attack": _attack,
    "strike": _strike,
    "shot": _shot,
    "net": lambda facts, book: _("Casts the net"),
    "blade_breaker": lambda facts, book: named(book.techniques, "blade_breaker"),
    "defence": lambda facts, book: _("Is hit") if facts["landed"] else _("Defends"),
    "suffered": lambda facts, book: _("Takes the blow"),
    "manoeuvre": lambda facts, book: _("Acts"),
    "fumble": lambda facts, book: pgettext("redon", "Fumble"),
    "get_up": lambda facts, book: _("Gets up") if facts["success"] else _("Stays on the ground"),
    "break_free": lambda facts, book: (
        _("Breaks free") if facts["success"] else _("Struggles in vain")
    ),
    "rounds": lambda facts, book: (
        ngettext("%(count)s round ends", "%(count)s rounds end", facts["count"]) % facts
    ),
    "fumes": lambda facts, book: hazard_name(book, "fumes"),
    "hardship": _hardship,
    "recovered": lambda facts, book: named(book.events, facts["event"]),
    "objects": _objects,
    "repaired": _repaired,
    "level_gained": _level,
}
