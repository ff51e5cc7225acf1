from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext, gettext_lazy

from campaign.viewer import Viewer


class TextField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(label=gettext_lazy("Text"), required=False)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


def show(
    request: HttpRequest, viewer: Viewer, tab: str, template: str, **context: Any
) -> HttpResponse:
    campaign = viewer.campaign
    context |= {"campaign": campaign, "viewer": viewer, "is_gm": viewer.is_gm, "tab": tab}
    context["url"] = campaign.get_absolute_url()
    return render(request, f"play/journal/{template}.html", context)


def tell_of_conflict(request: HttpRequest) -> None:
    note = gettext("This text changed while you were writing. Both versions are kept below.")
    messages.warning(request, note)
