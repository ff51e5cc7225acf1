"""What wears a body down: effort, want, falls, fire and lack of air."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pages.wording import say
from rules.dice import Dice
from rules.ogl import deprivation, fatigue, hazards, prepare, wounds
from rules.ogl.keys import SKILL
from rules.outcome import Outcome
from sheets.games.ogl.adventure.fields import flag, names, number, pick
from sheets.games.ogl.adventure.procedure import Attempt, Fields, Preview, Procedure, Setting
from sheets.games.ogl.adventure.words import breath_note


def _fall_preview(a: Attempt) -> Preview:
    count = hazards.fall_dice(a.sheet, a.book, a.values["metres"], a.values["soft"])
    if not count:
        return Preview(notes=(_("No damage"),))
    note = ngettext(
        "%(dice)s damage to %(count)s random location",
        "%(dice)s damage to each of %(count)s random locations",
        count,
    )
    check = prepare(a.sheet, a.book, SKILL + "acrobatics") if a.values["tumble"] else None
    return Preview(check, (note % {"dice": a.book.hazards.fall, "count": count},))


def _fall(a: Attempt, dice: Dice) -> Outcome:
    v = a.values
    return hazards.fall(a.sheet, a.book, v["metres"], v["soft"], v["tumble"], a.now, dice)


def _fire_fields(setting: Setting) -> Fields:
    places = {"": _("At random"), wounds.EVERYWHERE: _("Everywhere")}
    return {
        "fire": pick(_("Source of heat"), names(setting.book.fires), "torch"),
        "location": pick(_("Location"), places | names(setting.book.locations), required=False),
    }


def _a_round(damage: str) -> str:
    return _("%(dice)s damage a round") % {"dice": damage}


def _air_preview(a: Attempt) -> Preview:
    breath = breath_note(max(0, hazards.breath_left(a.sheet, a.book)))
    harm = _a_round(a.book.airs[a.values["air"]].damage)
    return Preview(hazards.gasp_check(a.sheet, a.book), (breath, harm))


def _activity_preview(a: Attempt) -> Preview:
    key = a.values["activity"]
    if a.book.activities[key].skill:
        note = _("The clock brings tests, and each failure costs a level of fatigue.")
        return Preview(fatigue.effort_check(a.sheet, a.book, key), (note,))
    return Preview(notes=(_("As time passes, fatigue lifts and wounds heal."),))


def _efforts(setting: Setting) -> Fields:
    tiring = {key: entry for key, entry in setting.book.activities.items() if entry.skill}
    current = fatigue.activity_of(setting.sheet, setting.book)
    return {"activity": pick(_("Activity"), names(tiring), current)}


def _collapse_preview(a: Attempt) -> Preview:
    check = fatigue.collapse_check(a.sheet, a.book)
    return Preview(check, () if check else (_("This character is not tired enough to collapse."),))


def _want_fields(setting: Setting) -> Fields:
    climates = {"0": _("Mild"), "1": _("Dry"), "2": _("Desert")}
    return {
        "need": pick(_("Hardship"), names(setting.book.needs)),
        "climate": pick(_("Climate, for thirst"), climates),
    }


def _toggle_want(a: Attempt, dice: Dice) -> Outcome:
    need = a.values["need"]
    if need in deprivation.lacks(a.sheet, a.book):
        return deprivation.provide(a.sheet, a.book, need, a.now)
    harshness = min(int(a.values["climate"]), len(a.book.needs[need].onsets) - 1)
    return deprivation.go_without(a.sheet, a.book, need, a.now, harshness)


def _want_preview(a: Attempt) -> Preview:
    need = a.values["need"]
    if need in deprivation.lacks(a.sheet, a.book):
        return Preview(
            notes=(_("%(name)s: this ends it.") % {"name": say(a.book.needs[need].name)},)
        )
    note = _("The clock then brings a Survival test each day, and damage if the want lasts.")
    return Preview(deprivation.survival_check(a.sheet, a.book), (note,))


STRAINS = [
    Procedure(
        "activity",
        gettext_lazy("Rest, march or toil"),
        gettext_lazy("What you do while time passes: it decides fatigue and natural healing."),
        _activity_preview,
        lambda a, dice: fatigue.set_activity(a.sheet, a.book, a.values["activity"], a.now),
        lambda s: {
            "activity": pick(
                _("Activity"), names(s.book.activities), fatigue.activity_of(s.sheet, s.book)
            )
        },
        has_dice=False,
        verb=gettext_lazy("Start"),
    ),
    Procedure(
        "effort",
        gettext_lazy("Resist fatigue"),
        gettext_lazy("One test of an effort, without waiting for the clock."),
        lambda a: Preview(fatigue.effort_check(a.sheet, a.book, a.values["activity"])),
        lambda a, dice: fatigue.exert(a.sheet, a.book, a.values["activity"], a.now, dice),
        _efforts,
    ),
    Procedure(
        "collapse",
        gettext_lazy("Stay on your feet"),
        gettext_lazy("The exhausted test Persistence, or pass out for hours."),
        _collapse_preview,
        lambda a, dice: fatigue.stay_up(a.sheet, a.book, a.now, dice),
        dice_order=gettext_lazy("The D100, then the hours if it fails."),
    ),
    Procedure(
        "want",
        gettext_lazy("Go without water, food or shelter"),
        gettext_lazy("Thirst, hunger and exposure, until the need is met again."),
        _want_preview,
        _toggle_want,
        _want_fields,
        has_dice=False,
        verb=gettext_lazy("Start or end"),
    ),
]

HAZARDS = [
    Procedure(
        "fall",
        gettext_lazy("Take a fall"),
        gettext_lazy("A success at Acrobatics halves the damage. Armour does not help."),
        _fall_preview,
        _fall,
        lambda setting: {
            "metres": number(_("Height, in metres"), 3, 1, hazards.MAX_FALL),
            "soft": flag(_("Onto soft ground")),
            "tumble": flag(_("Try to break the fall"), initial=True),
        },
        "acrobatics",
        dice_order=gettext_lazy("The D100, then a D20 and the damage for each location."),
    ),
    Procedure(
        "fire",
        gettext_lazy("Get burnt"),
        gettext_lazy("One round of fire or heat. Armour does not help."),
        lambda a: Preview(notes=(_a_round(a.book.fires[a.values["fire"]].damage),)),
        lambda a, dice: hazards.burn(
            a.sheet, a.book, a.values["fire"], a.values["location"], a.now, dice
        ),
        _fire_fields,
        dice_order=gettext_lazy("A D20 for a random location, then the damage."),
    ),
    Procedure(
        "suffocate",
        gettext_lazy("Drown or suffocate"),
        gettext_lazy("Once your breath is gone, test Resilience each round or take damage."),
        _air_preview,
        lambda a, dice: hazards.suffocate(
            a.sheet, a.book, a.values["air"], a.values["rounds"], a.now, dice
        ),
        lambda setting: {
            "air": pick(_("Surroundings"), names(setting.book.airs)),
            "rounds": number(_("Rounds"), 1, 1, hazards.MAX_ROUNDS),
        },
        dice_order=gettext_lazy("A D100 for each round with no breath left, then the damage."),
    ),
    Procedure(
        "breathe",
        gettext_lazy("Breathe again"),
        gettext_lazy("Back in the air, your breath returns."),
        lambda a: Preview(notes=(breath_note(max(0, hazards.breath_left(a.sheet, a.book))),)),
        lambda a, dice: hazards.breathe(a.sheet, a.book),
        has_dice=False,
        verb=gettext_lazy("Breathe again"),
    ),
]
