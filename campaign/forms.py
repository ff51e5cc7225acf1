from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.models import Role
from pages.wording import say
from rules import games


def _games() -> list[tuple[str, str]]:
    return [(key, say(name)) for key, name in games.NAMES.items()]


class NewCampaignForm(forms.Form):
    name = forms.CharField(label=_("Name of the campaign"), max_length=80)
    game = forms.ChoiceField(
        label=_("Game"), choices=_games, initial=next(iter(games.NAMES)), widget=forms.RadioSelect
    )


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(label=_("Role"), choices=Role, coerce=Role)


class EditsForm(forms.Form):
    """Sends back the values that it showed, so that one GM's save does not undo another's."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True

    def edits(self) -> dict[str, Any]:
        """What the person changed and is not so already."""
        changed = {name: self.cleaned_data[name] for name in self.changed_data}
        return {name: value for name, value in changed.items() if value != self.initial[name]}


class SettingsForm(EditsForm):
    name = forms.CharField(label=_("Name of the campaign"), max_length=80)
    typed_dice = forms.BooleanField(
        label=_("Players may type in real dice for tests"),
        help_text=_("The log marks every roll that was typed in."),
        required=False,
    )
    typed_growth_dice = forms.BooleanField(
        label=_("Players may type in real dice for creation and advancement"),
        help_text=_("Otherwise the server rolls whatever changes a character for good."),
        required=False,
    )
