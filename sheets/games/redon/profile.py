from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from sheets.seat import Seat


class ProfileForm(forms.Form):
    """Race and métier are stats, which the GM changes on the page of values."""

    name = forms.CharField(label=_("Name"), max_length=80)

    def __init__(self, seat: Seat, data: Any) -> None:
        super().__init__(data, initial={"name": seat.character.name})
