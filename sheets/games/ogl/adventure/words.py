"""Distances, treatments, objects and ailments in the reader's language."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext

from pages.wording import say, signed
from rules.ogl import Rulebook, entries
from rules.ogl.movement import Pace
from sheets.games.ogl.wording import location_name
from sheets.gametime import duration
from sheets.log.line import Facts

KINDS = {"disease": gettext_lazy("Disease"), "poison": gettext_lazy("Poison")}
VECTORS = {
    "touch": gettext_lazy("By touch"),
    "contamination": gettext_lazy("By contamination"),
    "airborne": gettext_lazy("Airborne"),
    "swallowed": gettext_lazy("Swallowed"),
    "smeared": gettext_lazy("In a wound"),
    "inhaled": gettext_lazy("Inhaled"),
}
_TREATMENTS = {
    "bandage": gettext_noop("Bandage: %(target)s"),
    "staunch": gettext_noop("Stop the bleeding: %(target)s"),
    "extract": gettext_noop("Draw out the weapon: %(target)s"),
    "revive": gettext_noop("Revive"),
    "refresh": gettext_noop("Ease fatigue"),
    "surgery": gettext_noop("Surgery: %(target)s"),
    "nurse": gettext_noop("Nursing: %(target)s"),
    "purge": gettext_noop("Purge: %(target)s"),
}
_AIMS = {
    "climb": gettext_noop("Climbing %(metres)s m an action"),
    "swim": gettext_noop("Swimming %(metres)s m an action"),
    "balance": gettext_noop("Unsteady ground at %(metres)s m an action"),
    "sprint": gettext_noop("Sprinting %(metres)s m an action"),
    "jump": gettext_noop("Long jump of %(metres)s m"),
    "throw": gettext_noop("Throw of up to %(metres)s m"),
}


def figure(value: float) -> str:
    """With no needless decimal, and the reader's own decimal mark."""
    return number_format(f"{value:.2f}".rstrip("0").rstrip(".")).replace("-", "−")


def aim_of(test: Facts, book: Rulebook) -> str:
    """What a procedure's test is for; "" if its skill says it all."""
    match procedure := test.get("procedure"):
        case "force":
            return _("Forcing: %(object)s") % {"object": say(book.objects[test["object"]].name)}
        case "care":
            name = treatment_name(book, test["treatment"], test["target"])
            return f"{test['patient']} · {name}" if test.get("patient") else name
        case "taming":
            return say(book.tamings[test["stage"]].name)
        case "effort":
            return say(book.activities[test["activity"]].name)
        case "survival":
            return say([book.needs[need].name for need in test["needs"]])
    if procedure not in _AIMS:
        return ""
    words = _("High jump of %(metres)s m") if test.get("upward") else _(_AIMS[procedure])
    return words % {"metres": figure(test["metres"])}


def treatment_name(book: Rulebook, key: str, target: str) -> str:
    entry = (book.afflictions if key in ("nurse", "purge") else book.locations).get(target)
    return _(_TREATMENTS[key]) % {"target": say(entry.name) if entry else ""}


def pace_notes(pace: Pace) -> tuple[str, ...]:
    return (
        _("%(distance)s m an action") % {"distance": figure(pace.action)},
        _("%(distance)s m a minute") % {"distance": figure(pace.minute)},
        _("%(distance)s km an hour") % {"distance": figure(pace.hour)},
        _("%(distance)s km a day") % {"distance": figure(pace.day)},
    )


def breath_note(rounds: int) -> str:
    words = ngettext("%(count)s round of breath left", "%(count)s rounds of breath left", rounds)
    return words % {"count": rounds}


def object_left(target: entries.Object, left: int) -> str:
    if not left:
        return _("It breaks")
    return _("Hit points left: %(left)s of %(most)s") % {"left": left, "most": target.hit_points}


def affliction_figures(entry: entries.Affliction) -> list[str]:
    parts = [str(KINDS[entry.kind]), *[_("Magical")] * entry.magical, str(VECTORS[entry.vector])]
    parts.append(_("Delay %(time)s") % {"time": duration(entry.delay)})
    parts.append(_("Potency %(value)s") % {"value": entry.potency})
    if entry.kind == "poison":
        parts.append(_("Lasts %(time)s") % {"time": duration(entry.duration)})
    return parts


def affliction_effects(entry: entries.Affliction, book: Rulebook) -> list[str]:
    parts = []
    if entry.damage:
        place = location_name(book, entry.location) if entry.location else _("Everywhere")
        parts.append(
            _("%(total)s damage: %(location)s") % {"total": entry.damage, "location": place}
        )
    drains = entry.drain.items()
    parts += [f"{say(book.characteristics[key].short)}\u00a0{signed(-n)}" for key, n in drains if n]
    if entry.penalty:
        parts.append(_("%(amount)s to every test") % {"amount": signed(-entry.penalty)})
    if entry.condition:
        parts.append(say(book.conditions[entry.condition].name))
    return parts
