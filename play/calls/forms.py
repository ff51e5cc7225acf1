"""From what the GM chose to a drafted call."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from pages.actions import cleaned
from pages.fields import NumberField
from play.calls import making
from play.calls.board import Board
from play.calls.choices import Choices
from play.calls.games import rules_of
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
        self.fields["target"] = NumberField(label=_("Target"), min_value=0, max_value=largest)


def drafted(choices: Choices, data: QueryDict) -> Board:
    campaign, fields = choices.campaign, cleaned(CallForm(data))
    kind = fields.pop("kind")
    if kind in (Kind.OPPOSED, Kind.PASSIVE):
        parts = [_contender(choices, data, side) for side in SIDES]
        if parts[0].character_id == parts[1].character_id:
            raise Refusal(gettext_noop("Choose two different sides, at least one with a sheet."))
    else:
        test, chosen = _test(choices, data), data.getlist("who")
        parts = [Part(character=c, **test) for pk, c in choices.party.items() if pk in chosen]
        if not parts:
            raise Refusal(gettext_noop("Choose who rolls."))
    if kind == Kind.LONG:
        fields |= cleaned(GoalForm(data, rules_of(campaign.game).largest_target))
    return making.draft(campaign, kind, parts, **fields)


def _test(choices: Choices, data: QueryDict, prefix: str | None = None) -> dict[str, Any]:
    values = cleaned(TestForm(data, prefix=prefix))
    subject, difficulty = values["subject"], values["difficulty"]
    if subject not in choices.subjects:
        raise Refusal(gettext_noop("Choose a skill or a characteristic."))
    if difficulty and difficulty not in choices.book.difficulties:
        raise Refusal(gettext_noop("There is no difficulty called “%(key)s”."), key=difficulty[:80])
    own_name = choices.own_names.get(subject, "")
    return values | {"modifier": values["modifier"] or 0, "subject_name": own_name}


def _contender(choices: Choices, data: QueryDict, side: str) -> Part:
    who = data.get(f"{side}-who", "")
    if who == TYPED:
        opponent = cleaned(OpponentForm(data, prefix=side))
        name, percentage = names.clean(opponent["name"]), opponent["percentage"]
        return Part(name=name, percentage=percentage, **_test(choices, data, side))
    if who not in choices.characters:
        raise Refusal(gettext_noop("Choose who rolls."))
    return Part(character=choices.characters[who], **_test(choices, data, side))
