"""Procedures, hazards, ailments and what the clock brings, in words."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from pages.wording import say, signed
from rules.ogl import Rulebook
from rules.ogl.rolls import passed
from sheets.games.ogl.adventure import words
from sheets.games.ogl.combat_lines import state_of, wound_notes
from sheets.games.ogl.lines import brief, flags_of, test_line
from sheets.games.ogl.wording import faces, location_name, weapon_name
from sheets.gametime import duration, moment
from sheets.log.line import Describer, Facts, Line
from sheets.log.shared_lines import plain

# The kinds that are pinned on the sheet, and those that a player may undo.
ADVENTURE_ROLLS = ("tracked", "fell", "burnt", "suffocated", "struck_object", "resisted")
ADVENTURE_DICELESS = ("activity_set", "taming_set", "breathed", "deprived")

_VERDICTS = {  # By procedure: after a failure, then after a success.
    "climb": (gettext_noop("Makes no headway"), gettext_noop("Makes it")),
    "swim": (gettext_noop("Makes no headway"), gettext_noop("Makes it")),
    "sprint": (gettext_noop("Gains no ground"), gettext_noop("Makes it")),
    "balance": (gettext_noop("Cannot keep up the pace"), gettext_noop("Makes it")),
    "jump": (gettext_noop("Falls short"), gettext_noop("Makes it")),
    "throw": (gettext_noop("Off target"), gettext_noop("On target")),
    "force": (gettext_noop("It holds"), gettext_noop("It gives way")),
    "mechanism": (gettext_noop("It holds"), gettext_noop("It gives way")),
    "taming": (gettext_noop("It needs another week"), gettext_noop("The animal has learnt")),
    "survival": (gettext_noop("Finds nothing"), gettext_noop("Finds what is needed")),
    "collapse": (gettext_noop("Collapses"), gettext_noop("Stays standing")),
}
_COURSES = {
    "shrugged": gettext_noop("%(name)s: no effect"),
    "struck": gettext_noop("%(name)s takes effect"),
    "worsened": gettext_noop("%(name)s worsens"),
    "passing": gettext_noop("%(name)s: the worst is over"),
}


def _test(facts: Facts, book: Rulebook) -> Line:
    line, notes, effects = test_line(facts, book), [], []
    if verdicts := _VERDICTS.get(facts.get("procedure", "")):
        notes.append(_(verdicts[facts.get("won", passed(facts))]))
    if facts.get("minutes"):
        notes.append(_("takes %(time)s") % {"time": duration(facts["minutes"])})
    if "done" in facts:
        effects += _care_effects(facts["done"], book)
    if "fatigue" in facts:
        effects.append(say(book.fatigues[facts["fatigue"]].name))
    if facts.get("hours"):
        effects.append(_("Out for %(time)s") % {"time": duration(60 * facts["hours"])})
    return line._replace(
        text=" · ".join(filter(None, [words.aim_of(facts, book), line.text])),
        notes=(*line.notes, *notes),
        effects=(*line.effects, *effects),
    )


def _care_effects(done: Facts, book: Rulebook) -> list[str]:
    if not done["helped"]:
        return [_("It does not help")]
    if "amount" in done:
        return [_regained(done, book)]
    if "bonus" in done:
        return [_("+%(bonus)s to the next test") % done]
    if "fatigue" in done:
        return [say(book.fatigues[done["fatigue"]].name)]
    if test := done.get("test"):
        ending = _("The poison is beaten") if test["won"] else _("The poison holds on")
        return [brief(book, test), *test_line(test, book).notes, ending]
    endings = {
        "staunch": _("The bleeding stops"),
        "extract": _("The weapon comes out cleanly"),
        "revive": _("Wakes up"),
    }
    return [endings.get(done["treatment"], _("The care is given"))]


def _regained(spot: Facts, book: Rulebook) -> str:
    return (
        f"{location_name(book, spot['location'])} {signed(spot['amount'])}, {state_of(book, spot)}"
    )


def _treated(facts: Facts, book: Rulebook) -> Line:
    name = words.treatment_name(book, facts["treatment"], facts["target"])
    effects = tuple(_care_effects(facts, book))
    return Line(_("Receives care"), notes=(name,), mark="heart", effects=effects)


def _tracked(facts: Facts, book: Rulebook) -> Line:
    *earlier, last = facts["tests"]
    ending = _("Loses the trail after %(time)s") if facts["lost"] else _("Follows it for %(time)s")
    notes = [_("Finds the trail") if facts["found"] else _("Finds no trail")]
    if facts["found"] and earlier:
        notes.append(ending % {"time": duration(facts["followed"])})
        notes.append(_("earlier dice: %(dice)s") % {"dice": _dice(earlier)})
    if facts["minutes"] != facts["followed"]:
        notes.append(_("takes %(time)s") % {"time": duration(facts["minutes"])})
    line = test_line({**last, "seconds": None}, book)
    return line._replace(notes=(*line.notes, *notes))


def _dice(tests: Sequence[Facts]) -> str:
    return ", ".join(faces(test["roll"]) for test in tests)


def _harm(text: str, facts: Facts, book: Rulebook, notes: Sequence[str] = ()) -> Line:
    effects = wound_notes(facts, book) or (_("No damage"),)
    return Line(text, "", "", tuple(notes), flags_of(facts), "heart", effects)


def _fell(facts: Facts, book: Rulebook) -> Line:
    text = _("Falls %(metres)s m onto soft ground") if facts["soft"] else _("Falls %(metres)s m")
    notes = [brief(book, test)] if (test := facts["tumble"]) else []
    if test and passed(test):
        notes.append(_("damage halved"))
    return _harm(text % facts, facts, book, notes)


def _burnt(facts: Facts, book: Rulebook) -> Line:
    text = _("Is burnt: %(fire)s") % {"fire": say(book.fires[facts["fire"]].name)}
    return _harm(text, facts, book)


def _suffocated(facts: Facts, book: Rulebook) -> Line:
    text = _("Has no air: %(air)s") % {"air": say(book.airs[facts["air"]].name)}
    notes = [_("Rounds: %(rounds)s") % facts, words.breath_note(facts["breath"])]
    return _harm(text, facts, book, notes + [brief(book, test) for test in facts["gasps"]])


def _struck_object(facts: Facts, book: Rulebook) -> Line:
    target, weapon = book.objects[facts["object"]], weapon_name(book, facts["weapon"])
    notes = [weapon, _("%(damage)s damage, of which %(taken)s gets through") % facts]
    effects = [words.object_left(target, facts["left"])]
    if facts["wear"]:
        worn = _("The weapon loses %(wear)s, and has %(weapon_left)s left")
        effects.append(worn % facts if facts["weapon_left"] else _("The weapon breaks"))
    text = _("Strikes: %(object)s") % {"object": say(target.name)}
    return Line(text, "", "", tuple(notes), flags_of(facts), "fury", tuple(effects))


def _named(message: str, table: str, fact: str) -> Describer:
    def describe(facts: Facts, book: Rulebook) -> Line:
        return Line(_(message) % {"name": say(getattr(book, table)[facts[fact]].name)})

    return describe


def _afflicted(facts: Facts, book: Rulebook) -> Line:
    text = _("Is exposed: %(name)s") % {"name": say(book.afflictions[facts["affliction"]].name)}
    notes = (_("Next test: %(moment)s") % {"moment": moment(facts["due"])},)
    return Line(text, notes=notes, flags=(_("GM only"),))


def _resisted(facts: Facts, book: Rulebook) -> Line:
    """It shows no grade of its own: a success can still lose to the ailment."""
    entry, course = book.afflictions[facts["affliction"]], facts["course"]
    effects = []
    if course in ("struck", "worsened"):
        effects += words.affliction_effects(entry.model_copy(update={"damage": None}), book)
        effects += _everywhere(facts["harm"] or {}, book)
    notes = (brief(book, facts), *test_line(facts, book).notes)
    flags = flags_of(facts) + (_("GM only"),) * (course == "shrugged" and bool(entry.delay))
    text = _(_COURSES[course]) % {"name": say(entry.name)}
    return Line(text, "", "", notes, flags, "heart", tuple(effects))


def _everywhere(harm: Facts, book: Rulebook) -> tuple[str, ...]:
    """The same damage to every location is said once, and only real wounds are named."""
    hits = harm.get("hits", ())
    if len(hits) < len(book.locations):
        return wound_notes(harm, book)
    each = _("%(amount)s to every location") % {"amount": signed(-hits[0]["amount"])}
    return (each, *wound_notes({**harm, "hits": [h for h in hits if h["level"] != "hurt"]}, book))


def _wasted(facts: Facts, book: Rulebook) -> Line:
    text = _("Suffers: %(name)s") % {"name": say(book.needs[facts["need"]].name)}
    return Line(text, mark="heart", effects=_everywhere(facts, book))


def _recovered(facts: Facts, book: Rulebook) -> Line:
    notes = [f"{location_name(book, t['location'])} · {brief(book, t)}" for t in facts["tests"]]
    effects = [_regained(spot, book) for spot in facts["healed"]] + [_("Wakes up")] * facts["woke"]
    name = say(book.events["healing"].name)
    return Line(name, "", "", tuple(notes), flags_of(facts), "heart", tuple(effects))


def _bled_out(facts: Facts, book: Rulebook) -> Line:
    notes = (location_name(book, facts["location"]),)
    return Line(_("Bleeds to death"), notes=notes, mark="heart")


def _taming_set(facts: Facts, book: Rulebook) -> Line:
    text = _("Starts training: %(name)s") if facts["going"] else _("Gives up training: %(name)s")
    return Line(text % {"name": say(book.tamings[facts["stage"]].name)})


ADVENTURE_LINES: dict[str, Describer] = {
    "test": _test,
    "treated": _treated,
    "tracked": _tracked,
    "fell": _fell,
    "burnt": _burnt,
    "suffocated": _suffocated,
    "breathed": plain(gettext_noop("Breathes again")),
    "struck_object": _struck_object,
    "afflicted": _afflicted,
    "resisted": _resisted,
    "cured": _named(gettext_noop("Is rid of: %(name)s"), "afflictions", "affliction"),
    "recovered": _recovered,
    "bled_out": _bled_out,
    "wasted": _wasted,
    "deprived": _named(gettext_noop("Faces: %(name)s"), "needs", "need"),
    "provided": _named(gettext_noop("No longer faces: %(name)s"), "needs", "need"),
    "rested": _named(gettext_noop("Recovers from fatigue: %(name)s"), "fatigues", "fatigue"),
    "fatigue_set": _named(gettext_noop("Fatigue: %(name)s"), "fatigues", "fatigue"),
    "activity_set": _named(gettext_noop("Activity: %(name)s"), "activities", "activity"),
    "taming_set": _taming_set,
}
