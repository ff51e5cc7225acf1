from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import authenticate, logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.access import current_user
from accounts.fields import PasswordField
from pages.wording import say
from play.transfer import accounts
from rules.refusal import Refusal


class FarewellForm(forms.Form):
    password = PasswordField(label=_("Current password"))

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data)
        self.request = request

    def clean_password(self) -> None:
        """As a sign-in, so that guesses are counted and stopped."""
        name, password = current_user(self.request).username, self.cleaned_data["password"]
        if authenticate(self.request, username=name, password=password) is None:
            raise forms.ValidationError(_("That is not your current password."))


@require_http_methods(["GET", "HEAD", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    form = FarewellForm(request, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            accounts.delete_account(user)
        except Refusal as refusal:
            form.add_error(None, say(refusal))
        else:
            logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("login")
    context = {"form": form, "plan": accounts.farewell(user)}
    return render(request, "play/transfer/delete_account.html", context)
