"""A person's own account, and the administrator's list of everyone's."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from accounts.access import current_user, require_administrator
from accounts.forms import ChangePasswordForm, EmailForm
from accounts.models import User
from rules.text import fold


def account(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    form = EmailForm(request.POST or None, initial={"email": user.email})
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, _("Saved."))
        return redirect("account")
    context = {"form": form, "sends_email": settings.EMAIL_CONFIGURED}
    return render(request, "accounts/account.html", context)


class ChangePassword(SuccessMessageMixin, PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/password.html"
    form_class = ChangePasswordForm  # type: ignore[assignment]  # The stubs want Django's form.
    success_url = reverse_lazy("account")
    success_message = _("Your password is changed, and your other devices are signed out.")


def people(request: HttpRequest) -> HttpResponse:
    require_administrator(request)
    rows = [(fold(user.username), user) for user in User.objects.filter(is_active=True)]
    rows.sort(key=lambda row: row[0])
    return render(request, "accounts/people.html", {"people": rows})
