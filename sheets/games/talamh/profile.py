from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from sheets.games.origins import origin_choices
from sheets.games.talamh.table import book_of
from sheets.models import Status
from sheets.seat import Seat


class ProfileForm(forms.Form):
    """People and class bound what creation allowed, so only the GM changes them afterwards."""

    name = forms.CharField(label=_("Name"), max_length=80)
    clan = forms.CharField(label=_("Clan"), max_length=80, required=False)

    def __init__(self, seat: Seat, data: Any) -> None:
        super().__init__(data, initial={"name": seat.character.name, **seat.character.profile})
        book = book_of(seat)
        if seat.is_gm:
            for key, label, entries in [
                ("people", _("People"), book.peoples),
                ("social_class", _("Social class"), book.classes),
            ]:
                choices = origin_choices(entries, seat.character.profile.get(key, ""))
                is_npc = seat.character.status == Status.NPC
                choices = [("", "—"), *choices] if is_npc else choices
                self.fields[key] = forms.ChoiceField(
                    label=label, choices=choices, required=not is_npc
                )
