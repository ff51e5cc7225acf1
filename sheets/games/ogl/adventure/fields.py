"""The inputs of a procedure, as a form."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from pages.actions import cleaned
from pages.fields import NumberField
from pages.wording import say, signed
from rules.ogl import Terms, rolls
from rules.ogl.skills import MAX_SCORE
from rules.rulebook import Difficulty, Named
from sheets.games.ogl.adventure.procedure import Attempt, Fields, Procedure, Setting

MOST_CHIPS = 5
ADJUSTMENTS = ("situations", "modifier", "helpers")


class MetresField(forms.CharField):
    """Reads `3,5`, `3.5 m` and `3m50` alike, and gives centimetres."""

    widget = forms.TextInput(attrs={"inputmode": "decimal"})

    def clean(self, value: Any) -> int | None:
        text = "".join(super().clean(value).lower().split()).removesuffix("m")
        reader = forms.DecimalField(
            required=self.required, min_value=Decimal("0.01"), max_value=50, decimal_places=2
        )
        metres = reader.clean(re.sub("[,m]", ".", text))
        return None if metres is None else int(metres * 100)


class ScoresField(forms.CharField):
    def clean(self, value: Any) -> tuple[int, ...]:
        words = re.findall(r"[^\s,;+%]+", super().clean(value))
        return tuple(NumberField().clean(word) for word in words)


def pick(label: str, options: Mapping[str, str], initial: str = "", **more: Any) -> forms.Field:
    """Chips for a few options, and a list for many. The first is chosen unless told otherwise."""
    more.setdefault("widget", forms.RadioSelect if len(options) <= MOST_CHIPS else forms.Select)
    first = initial if initial in options else next(iter(options), "")
    return forms.ChoiceField(label=label, choices=list(options.items()), initial=first, **more)


def names(entries: Mapping[str, Named]) -> dict[str, str]:
    return {key: say(entry.name) for key, entry in entries.items()}


def flag(label: str, initial: bool = False) -> forms.Field:
    return forms.BooleanField(label=label, required=False, initial=initial)


def number(label: str, initial: int, lowest: int, highest: int) -> forms.Field:
    return NumberField(label=label, initial=initial, min_value=lowest, max_value=highest)


def against(label: str) -> Fields:
    hint = _("Leave it empty for a plain test. With your own dice, type yours, then theirs.")
    field = NumberField(
        label=label, required=False, help_text=hint, min_value=0, max_value=MAX_SCORE
    )
    return {"against": field}


def form_of(procedure: Procedure, setting: Setting, data: QueryDict | None = None) -> forms.Form:
    """With no data, it is bound to its initial values."""
    own = procedure.fields(setting)
    for field in own.values():
        # A roll resets its form. These belong to another, so that they stay for the next try.
        field.widget.attrs.setdefault("form", "inputs")
    fields = own | (_terms_fields(procedure, setting) if procedure.has_terms else {})
    initial = {name: field.initial for name, field in fields.items() if field.initial is not None}
    form = forms.Form(initial if data is None else data, use_required_attribute=False)
    form.fields = fields
    return form


def attempt_of(form: forms.Form, setting: Setting) -> Attempt:
    values = cleaned(form)
    terms = Terms(
        values.get("difficulty") or "normal",
        values.get("haste") or "normal",
        values.get("modifier") or 0,
        tuple(values.get("situations", ())),
        values.get("helpers", ()),
        setting.light,
    )
    return Attempt(setting.seat, setting.sheet, setting.book, setting.now, values, terms)


def _terms_fields(procedure: Procedure, setting: Setting) -> Fields:
    book = setting.book
    fields = {
        "difficulty": pick(_("Difficulty"), _steps(book.difficulties), "normal", required=False),
        "haste": pick(_("Haste"), _steps(book.hastes), "normal", required=False),
        "modifier": NumberField(label=_("Modifier"), required=False),
        "helpers": ScoresField(label=_("Helpers’ scores"), required=False, max_length=250),
    }
    if procedure.has_situations and (keys := rolls.situations_for(book, procedure.skill)):
        fields["situations"] = forms.MultipleChoiceField(
            label=_("Circumstances"),
            choices=list(_steps({key: book.situations[key] for key in keys}).items()),
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )
    return fields


def _steps(steps: Mapping[str, Difficulty]) -> dict[str, str]:
    return {
        key: f"{signed(step.modifier)} · {say(step.name)}" if step.modifier else say(step.name)
        for key, step in steps.items()
    }
