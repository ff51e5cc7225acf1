"""A forgotten password. The link is Django's: signed, and void once the password changes."""

import hashlib
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.tokens import default_token_generator
from django.contrib.auth.views import PasswordResetConfirmView
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts.access import require_administrator
from accounts.forms import BACKEND, NewPasswordForm
from accounts.links import origin, shared_link
from accounts.models import User
from accounts.throttle import unlock
from pages import limits

SECONDS_BETWEEN_EMAILS = 5 * 60


def reset_link(request: HttpRequest, user_id: int) -> HttpResponse:
    require_administrator(request)
    person = get_object_or_404(User, pk=user_id)
    uid = urlsafe_base64_encode(str(person.pk).encode())
    path = reverse("password_reset", args=[uid, default_token_generator.make_token(person)])
    context = {"person": person, "link": shared_link(request, path)}
    return render(request, "accounts/reset_link.html", context)


@login_not_required
def forgot(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_CONFIGURED:
        return render(request, "accounts/forgot.html")
    form = PasswordResetForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/forgot.html", {"form": form})
    limits.spend(limits.RESETS, limits.address(request))
    address = hashlib.sha256(form.cleaned_data["email"].casefold().encode()).hexdigest()
    if cache.add(f"reset-email:{address}", True, SECONDS_BETWEEN_EMAILS):
        form.save(
            subject_template_name="accounts/reset_subject.txt",
            email_template_name="accounts/reset_email.txt",
            extra_email_context={"origin": origin(request)},
            request=request,
        )
    messages.success(request, _("If an account has that address, a link has been sent to it."))
    return redirect("login")


class ResetPassword(PasswordResetConfirmView):
    template_name = "accounts/reset.html"
    form_class = NewPasswordForm  # type: ignore[assignment]  # The stubs want Django's form.
    post_reset_login = True
    post_reset_login_backend = BACKEND
    success_url = "/"

    def form_valid(self, form: Any) -> HttpResponse:
        unlock(form.user)
        response = super().form_valid(form)
        messages.success(self.request, _("Your new password is saved."))
        return response
