"""From what the GM chose to a drafted call."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop, pgettext_lazy

from pages.actions import cleaned
from pages.fields import NumberField
from play.calls import making
from play.calls.board import Board
from play.calls.choices import Choices
from play.calls.models import Kind, Part
from rules import names
from rules.refusal import Refusal
from sheets.models import Secrecy

TYPED = "typed"  # In place of a character: a name and a percentage.
SIDES = ("first", "second")
MOST_MODIFIER = 500  # Leaves room for a passive side's penalty within a test's own limit.


class CallForm(forms.Form):
    kind = forms.ChoiceField(label=_("Kind of test"), choices=Kind.choices)
    secrecy = forms.ChoiceField(label=_("Who sees it"), choices=Secrecy.choices, required=False)


class TestForm(forms.Form):
    subject = forms.CharField(label=_("Skill"), required=False)
    difficulty = forms.CharField(required=False)
    haste = forms.CharField(required=False)
    modifier = NumberField(
        label=_("Modifier"), required=False, min_value=-MOST_MODIFIER, max_value=MOST_MODIFIER
    )


class OpponentForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=names.MAX_NAME)
    percentage = NumberField(label=_("Percentage"), min_value=0, max_value=999)


class GoalForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120, required=False)

    def __init__(self, data: QueryDict, largest: int) -> None:
        super().__init__(data)
        self.fields["target"] = NumberField(
            label=pgettext_lazy("total to exceed", "Target"), min_value=0, max_value=largest
        )


class CrowdForm(OpponentForm):
    def __init__(self, data: QueryDict, largest: int) -> None:
        super().__init__(data)
        self.fields["target"] = NumberField(label=_("How many"), min_value=1, max_value=largest)


def drafted(choices: Choices, data: QueryDict) -> Board:
    campaign, fields = choices.campaign, cleaned(CallForm(data))
    kind = fields.pop("kind")
    if kind not in choices.rules.kinds:
        raise Refusal(gettext_noop("This game has no such kind of test."))
    if kind in (Kind.OPPOSED, Kind.PASSIVE):
        parts = [_contender(choices, data, side) for side in SIDES]
        if parts[0].character_id == parts[1].character_id:
            raise Refusal(gettext_noop("Choose two different sides, at least one with a sheet."))
    elif kind == Kind.CROWD:
        test, crowd = _test(choices, data), _filled(CrowdForm(data, choices.rules.largest_target))
        parts = [Part(name=names.clean(crowd["name"]), percentage=crowd["percentage"], **test)]
        fields["target"] = crowd["target"]
    else:
        parts = _group(choices, data, kind)
    if kind == Kind.LONG:
        fields |= _filled(GoalForm(data, choices.rules.largest_target))
    fields["on_weakest"] = kind == Kind.TEAM and bool(data.get("on_weakest"))
    return making.draft(campaign, kind, parts, **fields)


def _filled(form: forms.Form) -> dict[str, Any]:
    """The odds are asked for before anything is typed, and an empty field is no mistake yet."""
    if empty := [str(field.label) for field in form if form.has_error(field.name, "required")]:
        raise Refusal(gettext_noop("Still to fill in: %(fields)s."), fields=", ".join(empty))
    return cleaned(form)


def _group(choices: Choices, data: QueryDict, kind: str) -> list[Part]:
    test, ticked = _test(choices, data), data.getlist("who")
    chosen = {pk: one for pk, one in choices.eligible(kind).items() if pk in ticked}
    lead = choices.party.get(data.get("lead", ""))
    if not (lead if kind == Kind.ASSISTED else chosen):
        raise Refusal(gettext_noop("Choose who rolls."))
    if kind == Kind.ASSISTED:
        # A difficulty is the task's, so it weighs once, on the one who rolls.
        plain = {"subject": test["subject"], "subject_name": test["subject_name"]}
        helpers = [Part(character=one, **plain) for one in chosen.values() if one != lead]
        if not helpers:
            raise Refusal(gettext_noop("Choose who helps."))
        return [Part(character=lead, **test), *helpers]
    if kind in (Kind.TEAM, Kind.COMPETITION) and len(chosen) < 2:
        raise Refusal(gettext_noop("Choose at least two characters."))
    return [Part(character=one, **test) for one in chosen.values()]


def _test(choices: Choices, data: QueryDict, prefix: str | None = None) -> dict[str, Any]:
    values = cleaned(TestForm(data, prefix=prefix))
    subject, difficulty = values["subject"], values["difficulty"]
    if subject not in choices.subjects:
        raise Refusal(gettext_noop("Choose a skill or a characteristic."))
    if difficulty and difficulty not in choices.book.difficulties:
        raise Refusal(gettext_noop("There is no difficulty called “%(key)s”."), key=difficulty[:80])
    if values["haste"] not in ("", *choices.rules.hastes(choices.book)):
        raise Refusal(
            gettext_noop("“%(key)s” is not one of the choices."), key=values["haste"][:80]
        )
    own_name = choices.own_names.get(subject, "")
    return values | {"modifier": values["modifier"] or 0, "subject_name": own_name}


def _contender(choices: Choices, data: QueryDict, side: str) -> Part:
    who = data.get(f"{side}-who", "")
    if who == TYPED:
        opponent = _filled(OpponentForm(data, prefix=side))
        name, percentage = names.clean(opponent["name"]), opponent["percentage"]
        return Part(name=name, percentage=percentage, **_test(choices, data, side))
    if (character := choices.contender(who)) is None:
        raise Refusal(gettext_noop("Choose who rolls."))
    return Part(character=character, **_test(choices, data, side))
