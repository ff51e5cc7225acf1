"""First Aid and Healing, on oneself, on another of the party, or on an NPC that it can see."""

from collections.abc import Callable
from dataclasses import replace

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.dice import Dice
from rules.ogl import care
from rules.outcome import Outcome
from rules.sheet import Sheet
from sheets import store
from sheets.games.ogl.adventure.fields import pick
from sheets.games.ogl.adventure.procedure import (
    Attempt,
    Fields,
    Preview,
    Procedure,
    Setting,
    Shared,
)
from sheets.games.ogl.adventure.words import treatment_name
from sheets.models import AT_TABLE, Character, Status
from sheets.seat import Seat


def fellows(seat: Seat) -> QuerySet[Character]:
    """Those whom this character may treat. Until its sheet is approved, there are none."""
    if not (seat.campaign and seat.can_trade):
        return Character.objects.none()
    in_sight = Q(status__in=AT_TABLE) | Q(status=Status.NPC, shown=True, in_scene=True)
    present = seat.campaign.characters.filter(in_sight, retired=False)
    return present.exclude(pk=seat.character.pk).order_by("pk")


def _cases(skill: str) -> Callable[[Setting], Fields]:
    def fields(setting: Setting) -> Fields:
        own, others = setting.seat.character, list(fellows(setting.seat))
        sheets = {own.pk: setting.sheet, **store.current_sheets([other.pk for other in others])}
        options = {
            f"{patient.pk}:{one.key}:{one.target}": (
                f"{patient.name} · {treatment_name(setting.book, *one)}"
            )
            for patient in (*others, own)
            for one in care.treatments(sheets[patient.pk], setting.book, setting.now)
            if one.skill == skill and not (patient is own and one.key == "revive")
        }
        errors = {
            "required": _("Choose a treatment.") if options else _("Nobody needs this care now."),
            "invalid_choice": _("That treatment can do nothing for this patient now."),
        }
        return {"case": pick("", options, widget=forms.RadioSelect, error_messages=errors)}

    return fields


def _case(a: Attempt) -> tuple[Character | None, Sheet | None, care.Treatment]:
    """The patient and their sheet are None for those who treat themselves."""
    pk, key, target = a.values["case"].split(":")
    other = fellows(a.seat).filter(pk=pk).first()
    return other, store.current_sheet(other.pk) if other else None, care.Treatment(key, target)


def _preview(a: Attempt) -> Preview:
    _other, patient, treatment = _case(a)
    return Preview(care.treatment_check(a.sheet, patient, a.book, treatment, a.terms))


def _treat(a: Attempt, dice: Dice) -> Outcome | Shared:
    """The healer's entry tells the whole story, since it is the one pinned on their sheet."""
    other, patient, treatment = _case(a)
    test, treated = care.treat(a.sheet, patient, a.book, treatment, a.terms, a.now, dice)
    done = treated.facts
    if other and other.status == Status.NPC:  # Its hit points and its scores stay the GM's.
        done = {key: done[key] for key in ("treatment", "target", "helped")}
    facts = test.facts | {"patient": other.name if other else "", "done": done}
    if other is None:
        return Outcome(test.kind, treated.sheet, facts, test.rolls + treated.rolls)
    other.campaign = a.seat.campaign
    return Shared(replace(test, facts=facts), other, treated)


HEALING = [
    Procedure(
        "first-aid",
        gettext_lazy("Give first aid"),
        gettext_lazy("Bandage a wound, stop bleeding, draw out a weapon or revive someone."),
        _preview,
        _treat,
        _cases("first_aid"),
        "first_aid",
        has_terms=True,
        dice_order=gettext_lazy("The D100, then the hit points if it restores any."),
    ),
    Procedure(
        "medicine",
        gettext_lazy("Treat a disease, a poison or a major wound"),
        gettext_lazy("It needs a healing kit. Surgery comes once the bleeding has stopped."),
        _preview,
        _treat,
        _cases("healing"),
        "healing",
        has_terms=True,
        dice_order=gettext_lazy(
            "The D100, the minutes, then against a poison the patient's D100 and the poison's."
        ),
    ),
]
