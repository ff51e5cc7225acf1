"""Getting about: climbing, jumping, swimming, riding and the like."""

from collections.abc import Callable
from dataclasses import replace

from django.forms import TextInput
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pages.wording import say
from rules.ogl import Check, movement, prepare, procedures
from rules.ogl.attributes import MAX_CHARACTERISTIC
from rules.ogl.keys import SKILL
from sheets.games.ogl.adventure.fields import MetresField, flag, names, number, pick
from sheets.games.ogl.adventure.procedure import (
    Attempt,
    Fields,
    Preview,
    Procedure,
    Setting,
    tested,
)
from sheets.games.ogl.adventure.words import figure, pace_notes


def plain(skill: str) -> Callable[[Attempt], Check]:
    return lambda a: prepare(a.sheet, a.book, SKILL + skill, a.terms)


def _jump_fields(setting: Setting) -> Fields:
    along = procedures.jump_reach(setting.sheet, setting.book, upward=False, run_up=True)
    return {
        "way": pick(_("Direction"), {"along": _("Long jump"), "up": _("High jump")}),
        "distance": MetresField(label=_("Distance, in metres"), initial=figure(along // 100 or 1)),
        "height": MetresField(
            label=_("Your own height"),
            required=False,
            widget=TextInput(attrs={"inputmode": "decimal", "placeholder": figure(along / 200)}),
        ),
        "run_up": flag(_("With a run-up of 5 m"), initial=True),
    }


def _jump(a: Attempt) -> Check:
    v = a.values
    upward = v["way"] == "up"
    return procedures.jump(
        a.sheet, a.book, v["distance"], upward, v["run_up"], v["height"], a.terms
    )


def _jump_preview(a: Attempt) -> Preview:
    v = a.values
    reach = procedures.jump_reach(a.sheet, a.book, v["way"] == "up", v["run_up"], v["height"])
    note = _("No penalty up to %(metres)s m") % {"metres": figure(reach / 100)}
    return Preview(_jump(a), (note,))


def _pace(a: Attempt) -> Preview:
    pace = movement.travel([a.sheet], a.book, a.values["terrain"], a.terms.light).pace
    return Preview(notes=pace_notes(pace))


def _light(a: Attempt) -> Preview:
    level = a.book.lights[movement.light_at(a.book, a.values["lamp"], a.values["metres"])]
    effects = _("Perception %(sight)s, close combat %(close)s, shooting %(ranged)s")
    amounts = {key: figure(getattr(level, key)) for key in ("sight", "close", "ranged")}
    return Preview(notes=(say(level.name), effects % amounts))


FEATS = [
    tested(
        "climb",
        gettext_lazy("Climb"),
        gettext_lazy("A quarter of Movement. Test only on a treacherous surface, or to go fast."),
        "athletics",
        lambda a: procedures.climb(a.sheet, a.book, a.values["fast"], a.terms),
        lambda setting: {"fast": flag(_("Twice as fast"))},
        has_situations=False,
    ),
    replace(
        tested(
            "jump",
            gettext_lazy("Jump"),
            gettext_lazy(
                "Twice your height along, or half of it up. Each further metre is harder."
            ),
            "athletics",
            _jump,
            _jump_fields,
            has_situations=False,
        ),
        preview=_jump_preview,
    ),
    tested(
        "swim",
        gettext_lazy("Swim"),
        gettext_lazy("Half of Movement. Test only in armour, against a current or the like."),
        "athletics",
        lambda a: procedures.swim(a.sheet, a.book, a.terms),
    ),
    tested(
        "balance",
        gettext_lazy("Cross unsteady ground"),
        gettext_lazy("Half of Movement needs no test. A success allows full speed."),
        "acrobatics",
        lambda a: procedures.balance(a.sheet, a.book, a.terms),
    ),
    tested(
        "sprint",
        gettext_lazy("Sprint in a chase"),
        gettext_lazy("A burst of speed. A long chase brings fatigue."),
        "athletics",
        lambda a: procedures.sprint(a.sheet, a.book, a.terms),
        has_situations=False,
    ),
    tested(
        "throw",
        gettext_lazy("Throw an object"),
        gettext_lazy("It flies a metre for each point of STR over its SIZ. The test is for aim."),
        "throwing",
        lambda a: procedures.throw(a.sheet, a.book, a.values["size"], a.terms),
        lambda setting: {"size": number(_("The object's SIZ"), 1, 0, MAX_CHARACTERISTIC)},
    ),
    tested(
        "ride",
        gettext_lazy("Ride hard"),
        gettext_lazy(
            "Walking on the flat with a saddle needs no test. A wild ride or a stunt does."
        ),
        "riding",
        plain("riding"),
    ),
    tested(
        "drive",
        gettext_lazy("Drive a cart"),
        gettext_lazy("A walking pace needs no test. Rough ground and obstacles do."),
        "driving",
        plain("driving"),
    ),
    tested(
        "row",
        gettext_lazy("Row a boat"),
        gettext_lazy("Calm water needs no test. A current or foul weather makes it harder."),
        "boating",
        plain("boating"),
    ),
    Procedure(
        "pace",
        gettext_lazy("Walking pace"),
        gettext_lazy("How far you travel with your load, wounds and fatigue."),
        _pace,
        None,
        lambda setting: {"terrain": pick(_("Terrain"), names(setting.book.terrains))},
    ),
    Procedure(
        "light",
        gettext_lazy("Light and darkness"),
        gettext_lazy("How well you see at a distance from a flame."),
        _light,
        None,
        lambda setting: {
            "lamp": pick(_("Source of light"), names(setting.book.lamps), "torch"),
            "metres": number(_("Distance, in metres"), 3, 0, movement.MAX_DISTANCE),
        },
    ),
]
