from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.text import fold
from sheets.games.ogl.table import book_of
from sheets.games.origins import origin_choices
from sheets.seat import Seat


class ProfileForm(forms.Form):
    """Background and profession gave skills at creation, so only the GM changes them afterwards."""

    name = forms.CharField(label=_("Name"), max_length=80)

    def __init__(self, seat: Seat, data: Any) -> None:
        super().__init__(data, initial={"name": seat.character.name, **seat.character.profile})
        book = book_of(seat)
        if seat.is_gm:
            for key, label, entries in [
                ("background", _("Background"), book.backgrounds),
                ("profession", _("Profession"), book.professions),
            ]:
                named = origin_choices(entries, seat.character.profile.get(key, ""))
                choices = [("", "—"), *sorted(named, key=lambda choice: fold(choice[1]))]
                self.fields[key] = forms.ChoiceField(label=label, choices=choices, required=False)
