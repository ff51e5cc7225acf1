"""The ways in: the administrator's link, sign-in and open sign-up."""

from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from accounts.forms import SignInForm, SignUpForm
from accounts.models import User
from accounts.setup import hold_link


class SignIn(LoginView):
    template_name = "accounts/login.html"
    form_class = SignInForm

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(
            no_account=not User.objects.exists(), open_sign_up=settings.OPEN_SIGN_UP, **context
        )


@login_not_required
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGN_UP:
        return render(request, "accounts/by_invitation.html", status=403)
    form = SignUpForm(request.POST or None)
    if form.sign_up(request):
        return redirect("/")
    return render(request, "accounts/sign_up.html", {"form": form})


@login_not_required
@sensitive_post_parameters()
@transaction.atomic
def setup(request: HttpRequest, token: str) -> HttpResponse:
    link = hold_link(token)
    if link is None:
        return render(request, "accounts/setup_over.html", status=404)
    form = SignUpForm(request.POST or None)
    if user := form.sign_up(request):
        user.is_superuser = True
        user.save(update_fields=["is_superuser"])
        link.delete()
        return redirect("/")
    return render(request, "accounts/setup.html", {"form": form})
