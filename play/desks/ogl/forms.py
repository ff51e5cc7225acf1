"""A disease, a poison or a spell, to and from its fields in the rulebook."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pages.fields import NumberField
from pages.wording import language, say
from rules import dice
from rules.clock import DAY, HOUR
from rules.names import MAX_NAME, clean
from rules.ogl import Rulebook, entries
from rules.ogl.attributes import MAX_CHARACTERISTIC
from rules.refusal import Refusal
from rules.text import Text, fold
from sheets.games.ogl.adventure.fields import names
from sheets.games.ogl.adventure.words import KINDS, VECTORS

MAX_DAMAGE = 200
SYMPTOMS = ("asleep", "paralysed", "hallucinating")
UNITS = {DAY: gettext_lazy("days"), HOUR: gettext_lazy("hours"), 1: gettext_lazy("minutes")}


def _unit() -> forms.Field:
    return forms.TypedChoiceField(label=gettext_lazy("Unit"), choices=UNITS.items(), coerce=int)


def _span(name: str, minutes: int) -> dict[str, int]:
    """In the largest unit that counts it whole."""
    unit = next(unit for unit in UNITS if not minutes % unit)
    return {name: minutes // unit, f"{name}_unit": unit}


class EntryForm(forms.Form):
    table: str

    name = forms.CharField(label=gettext_lazy("Name"), max_length=MAX_NAME)
    description = forms.CharField(label=gettext_lazy("Description"), max_length=500, required=False)

    def __init__(self, book: Rulebook, entry: Any, data: QueryDict | None = None) -> None:
        self.book, self.entry = book, entry
        super().__init__(data)
        if entry:
            notes = say(entry.description or "")
            self.initial = entry.model_dump() | {"name": say(entry.name), "description": notes}
        self.prepare()

    def prepare(self) -> None:
        """Add what depends on the rulebook and on the entry."""

    def figures(self) -> dict[str, Any]:
        raise NotImplementedError

    def clean_name(self) -> str:
        try:
            name = clean(self.cleaned_data["name"])
        except Refusal as refusal:
            raise forms.ValidationError(say(refusal)) from refusal
        for other in getattr(self.book, self.table).values():
            if other is not self.entry and fold(say(other.name)) == fold(name):
                raise forms.ValidationError(_("Another entry already has this name."))
        return name

    def override(self) -> dict[str, Any]:
        words = {field: self._text(field) for field in ("name", "description")}
        return {"source": "house", **words, **self.figures()}

    def _text(self, field: str) -> dict[str, str] | None:
        """Words left as they were keep their translation."""
        typed = self.cleaned_data[field]
        before: Text | None = getattr(self.entry, field, None)
        if before and before(language()) == typed:
            return before.model_dump()
        return {"fr": typed, "en": typed} if typed else None


class SpellForm(EntryForm):
    table = "spells"

    skill = forms.ChoiceField(label=gettext_lazy("Casting skill"))
    cost = NumberField(label=gettext_lazy("Magic points"), min_value=0, max_value=99, initial=1)

    def prepare(self) -> None:
        skills = sorted(self.book.skills.items(), key=lambda one: not one[1].magical)
        choices = list(names(dict(skills)).items())
        self.fields["skill"] = forms.ChoiceField(label=self.fields["skill"].label, choices=choices)

    def figures(self) -> dict[str, Any]:
        return {field: self.cleaned_data[field] for field in ("skill", "cost")}


class AfflictionForm(EntryForm):
    table = "afflictions"

    vector = forms.ChoiceField(
        label=gettext_lazy("Type"),
        choices=lambda: [
            (vector, f"{KINDS[kind]} · {VECTORS[vector]}")
            for kind, vectors in entries.VECTORS.items()
            for vector in vectors
        ],
    )
    magical = forms.BooleanField(label=gettext_lazy("Magical"), required=False)
    potency = NumberField(
        label=gettext_lazy("Potency"),
        min_value=10,
        max_value=entries.MAX_MAGICAL_POTENCY,
        initial=50,
    )
    delay = NumberField(label=gettext_lazy("Delay"), min_value=0, initial=1)
    delay_unit = _unit()
    duration = NumberField(label=gettext_lazy("A poison lasts"), min_value=1, initial=1)
    duration_unit = _unit()
    damage = forms.CharField(label=gettext_lazy("Damage"), max_length=20, required=False)
    penalty = NumberField(
        label=gettext_lazy("Penalty to tests"), min_value=-100, max_value=100, required=False
    )

    def prepare(self) -> None:
        book, entry = self.book, self.entry
        places = {"": _("Everywhere"), **names(book.locations)}
        symptoms = {"": "—", **names({key: book.conditions[key] for key in SYMPTOMS})}
        lists = {"location": (_("Location"), places), "condition": (_("Symptom"), symptoms)}
        for name, (label, options) in lists.items():
            choices = list(options.items())
            self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)
        for key, characteristic in book.characteristics.items():
            self.fields[key] = NumberField(
                label=say(characteristic.short),
                min_value=-MAX_CHARACTERISTIC,
                max_value=MAX_CHARACTERISTIC,
                required=False,
            )
        if entry:
            spans = _span("delay", entry.delay) | _span("duration", entry.duration)
            amounts = {key: n or None for key, n in entry.drain.items()}
            self.initial = {**self.initial, **spans, **amounts, "penalty": entry.penalty or None}

    def drains(self) -> list[forms.BoundField]:
        return [self[key] for key in self.book.characteristics]

    def clean_damage(self) -> str | None:
        if not (typed := self.cleaned_data["damage"]):
            return None
        try:
            expression = dice.parse(typed)
        except Refusal as refusal:
            raise forms.ValidationError(say(refusal)) from refusal
        if not 0 < expression.maximum <= MAX_DAMAGE:
            message = _("The highest result must be from 1 to %(most)s.") % {"most": MAX_DAMAGE}
            raise forms.ValidationError(message)
        return str(expression)

    def clean(self) -> None:
        if self.errors:
            return
        figures = self.figures()
        if figures["potency"] > entries.MAX_POTENCY and not figures["magical"]:
            self.add_error("potency", _("Only a magical one can go above 100."))
        if figures["kind"] == "disease" and not figures["delay"]:
            self.add_error("delay", _("A disease needs a delay."))
        for span in ("delay", "duration"):
            if figures[span] > entries.MAX_DELAY:
                self.add_error(span, _("Ten years at most."))

    def figures(self) -> dict[str, Any]:
        """A loss is the same whether it was typed as 10 or as −10."""
        typed = self.cleaned_data
        return {
            "kind": next(k for k, vectors in entries.VECTORS.items() if typed["vector"] in vectors),
            **{key: typed[key] for key in ("vector", "magical", "potency", "damage")},
            **{key: typed[key] * typed[f"{key}_unit"] for key in ("delay", "duration")},
            **{key: typed[key] or None for key in ("location", "condition")},
            "penalty": abs(typed["penalty"] or 0),
            "drain": {key: abs(typed[key] or 0) for key in self.book.characteristics},
        }


FORMS: dict[str, type[EntryForm]] = {form.table: form for form in (AfflictionForm, SpellForm)}
