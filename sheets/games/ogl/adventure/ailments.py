"""Diseases and poisons on a sheet, and what the GM does to a body by hand."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from pages.wording import say
from rules.dice import Dice
from rules.ogl import Rulebook, afflictions, ailments_of, fatigue, recovery, rolls
from rules.ogl.ailments import Stage
from rules.outcome import Outcome
from rules.refusal import Refusal
from rules.sheet import Sheet
from sheets.games.ogl.adventure.fields import names, pick
from sheets.games.ogl.adventure.procedure import Attempt, Fields, Preview, Procedure, Setting
from sheets.games.ogl.adventure.words import affliction_effects, affliction_figures
from sheets.gametime import moment

STAGES = {
    Stage.INCUBATING: gettext_lazy("Incubating"),
    Stage.ACTIVE: gettext_lazy("In effect"),
    Stage.PASSING: gettext_lazy("Passing"),
}


class AilmentRow(NamedTuple):
    key: str
    name: str
    stage: str
    hidden: bool  # From the players.
    description: str
    notes: tuple[str, ...]


def ailment_rows(sheet: Sheet, book: Rulebook, is_gm: bool) -> list[AilmentRow]:
    rows = []
    for key, ailment in ailments_of(sheet, book).items():
        entry, hidden = book.afflictions[key], ailment.stage == Stage.INCUBATING
        if hidden and not is_gm:
            continue
        tested = afflictions.awaits_test(book, key, ailment)
        next_step = _("Next test: %(moment)s") if tested else _("Ends: %(moment)s")
        notes = [*affliction_effects(entry, book), next_step % {"moment": moment(ailment.due)}]
        if ailment.bouts > 1:
            notes.insert(-1, _("Applied %(count)s times") % {"count": ailment.bouts})
        if ailment.bonus:
            notes.append(_("+%(bonus)s to the next test") % {"bonus": ailment.bonus})
        stage = str(STAGES[Stage(ailment.stage)])
        description = say(entry.description or "")
        rows.append(AilmentRow(key, say(entry.name), stage, hidden, description, tuple(notes)))
    return rows


def _held(setting: Setting) -> Fields:
    book = setting.book
    options = names({key: book.afflictions[key] for key in ailments_of(setting.sheet, book)})
    errors = dict.fromkeys(("required", "invalid_choice"), _("There is no such ailment to choose."))
    return {"affliction": pick("", options, error_messages=errors)}


def _described(a: Attempt) -> Preview:
    entry = a.book.afflictions[a.values["affliction"]]
    return Preview(notes=(*affliction_figures(entry), *affliction_effects(entry, a.book)))


def _course_preview(a: Attempt) -> Preview:
    key = a.values["affliction"]
    if not afflictions.awaits_test(a.book, key, afflictions.ailment_on(a.sheet, a.book, key)):
        return Preview(notes=(_("It has no test left, and ends."),))
    check = afflictions.resistance(a.sheet, a.book, key)
    chance = rolls.chance_against(a.book, check, a.book.afflictions[key].potency)
    return Preview(check, _described(a).notes, chance)


def _mending(a: Attempt) -> Preview:
    if not (spots := recovery.mending(a.sheet, a.book)):
        raise Refusal(gettext_noop("No wound can heal by itself now."))
    return Preview(notes=tuple(say(spot.name) for spot in spots))


def _heal_a_day(a: Attempt, dice: Dice) -> Outcome:
    _mending(a)
    return recovery.heal_naturally(a.sheet, a.book, a.now, dice)


def _set_fatigue(a: Attempt, dice: Dice) -> Outcome:
    level = list(a.book.fatigues).index(a.values["fatigue"])
    return fatigue.set_fatigue(a.sheet, a.book, level, a.now)


_OPPOSED = gettext_lazy("The character's D100, the ailment's, then any damage.")

# These take no secrecy: the rules themselves say what the players learn.
GM_TOOLS = [
    Procedure(
        "inflict",
        gettext_lazy("Inflict a disease or a poison"),
        gettext_lazy("The players learn nothing until it takes effect."),
        _described,
        lambda a, dice: afflictions.inflict(a.sheet, a.book, a.values["affliction"], a.now, dice),
        lambda s: {"affliction": pick(_("Disease or poison"), names(s.book.afflictions))},
        dice_order=_OPPOSED,
        verb=gettext_lazy("Inflict"),
        for_gm=True,
    ),
    Procedure(
        "course",
        gettext_lazy("Let an ailment take its next step"),
        gettext_lazy("Resilience against its potency, without waiting for the clock."),
        _course_preview,
        lambda a, dice: afflictions.run_course(
            a.sheet, a.book, a.values["affliction"], a.now, dice
        ),
        _held,
        dice_order=_OPPOSED,
        for_gm=True,
    ),
    Procedure(
        "cure",
        gettext_lazy("Cure an ailment"),
        gettext_lazy("As magic or an antidote would. Its damage is left to heal."),
        _described,
        lambda a, dice: afflictions.cure(a.sheet, a.book, a.values["affliction"], a.now),
        _held,
        has_dice=False,
        verb=gettext_lazy("Cure"),
        for_gm=True,
    ),
    Procedure(
        "recover",
        gettext_lazy("Give a day of natural healing"),
        gettext_lazy("A point for each location, without waiting for the clock."),
        _mending,
        _heal_a_day,
        dice_order=gettext_lazy("A D100 for each location below 0."),
        verb=gettext_lazy("Heal"),
        for_gm=True,
    ),
    Procedure(
        "fatigue",
        gettext_lazy("Set the level of fatigue"),
        gettext_lazy("Each level hinders every test."),
        lambda a: Preview(),
        _set_fatigue,
        lambda s: {
            "fatigue": pick(
                _("Fatigue"), names(s.book.fatigues), fatigue.level_key(s.sheet, s.book)
            )
        },
        has_dice=False,
        verb=gettext_lazy("Save"),
        for_gm=True,
    ),
]
