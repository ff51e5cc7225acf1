"""Wits and woodcraft: locks, trails, beasts and going unseen."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from rules.dice import Dice
from rules.ogl import deprivation, prepare, procedures
from rules.ogl.keys import SKILL, TAMING
from rules.outcome import Outcome
from sheets.games.ogl.adventure.feats import plain
from sheets.games.ogl.adventure.fields import against, names, number, pick
from sheets.games.ogl.adventure.procedure import (
    Attempt,
    Fields,
    Preview,
    Procedure,
    Setting,
    tested,
)
from sheets.gametime import moment


def _onlooker(setting: Setting) -> Fields:
    return against(_("The onlooker's Perception"))


def _track_preview(a: Attempt) -> Preview:
    minutes = a.values["minutes"]
    check = prepare(a.sheet, a.book, SKILL + "tracking", a.terms)
    count = procedures.track_tests(a.book, minutes)
    note = ngettext("%(count)s test to pass", "%(count)s tests to pass", count) % {"count": count}
    chance = procedures.track_odds(a.sheet, a.book, minutes, a.terms)
    return Preview(check.noting(seconds=None), (note,), chance)


def _stage(setting: Setting) -> Fields:
    return {"stage": pick(_("Training"), names(setting.book.tamings))}


def _taming_preview(a: Attempt) -> Preview:
    due = a.sheet.stat(TAMING + a.values["stage"])
    if not due and (refusal := procedures.taming_obstacle(a.sheet, a.book, a.values["stage"])):
        raise refusal
    notes = (_("Under way. Next test: %(moment)s") % {"moment": moment(due)},) if due else ()
    return Preview(plain("lore_animal")(a), notes)


def _toggle_taming(a: Attempt, dice: Dice) -> Outcome:
    stage = a.values["stage"]
    return procedures.set_taming(a.sheet, a.book, stage, not a.sheet.stat(TAMING + stage), a.now)


CRAFTS = [
    tested(
        "mechanism",
        gettext_lazy("Pick a lock or disarm a trap"),
        gettext_lazy("A device that was built to resist opposes its maker's skill."),
        "mechanisms",
        lambda a: procedures.mechanism(a.sheet, a.book, a.terms),
        lambda setting: against(_("The maker's Mechanisms")),
    ),
    tested(
        "sneak",
        gettext_lazy("Hide or sneak"),
        gettext_lazy("Opposed by the Perception of whoever might notice."),
        "stealth",
        plain("stealth"),
        _onlooker,
    ),
    tested(
        "palm",
        gettext_lazy("Take or conceal an object"),
        gettext_lazy("Opposed by Perception. The object's size makes it easier or harder."),
        "sleight",
        plain("sleight"),
        _onlooker,
    ),
    tested(
        "disguise",
        gettext_lazy("Pass in disguise"),
        gettext_lazy("Opposed by Perception. Much depends on the costume."),
        "disguise",
        plain("disguise"),
        _onlooker,
    ),
    Procedure(
        "track",
        gettext_lazy("Follow a trail"),
        gettext_lazy("One test to find it, then one every ten minutes."),
        _track_preview,
        lambda a, dice: procedures.track(a.sheet, a.book, a.values["minutes"], a.terms, dice),
        lambda setting: {"minutes": number(_("Minutes to follow it"), 10, 0, procedures.MAX_TRAIL)},
        "tracking",
        has_terms=True,
        dice_order=gettext_lazy("A D100 for each test, up to the first failure."),
    ),
    Procedure(
        "survive",
        gettext_lazy("Live off the land"),
        gettext_lazy(
            "One test for each day without water, food or a place to sleep. Also to hunt."
        ),
        lambda a: Preview(deprivation.survival_check(a.sheet, a.book, a.terms)),
        lambda a, dice: deprivation.survive(a.sheet, a.book, a.terms, a.now, dice),
        skill="survival",
        has_terms=True,
    ),
    Procedure(
        "train",
        gettext_lazy("Train an animal"),
        gettext_lazy("The clock then brings a test after each week, until one succeeds."),
        _taming_preview,
        _toggle_taming,
        _stage,
        has_dice=False,
        verb=gettext_lazy("Start or give up"),
    ),
    Procedure(
        "tame",
        gettext_lazy("End a week of taming"),
        gettext_lazy("The week's test, without waiting for the clock."),
        _taming_preview,
        lambda a, dice: procedures.tame(a.sheet, a.book, a.values["stage"], a.now, dice),
        _stage,
        "lore_animal",
    ),
]
