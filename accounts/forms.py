from typing import Any

from django import forms
from django.contrib.auth import authenticate, login
from django.contrib.auth.forms import AuthenticationForm
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.fields import NameField, NewPasswordField, PasswordField
from accounts.models import User
from pages import limits

BACKEND = "django.contrib.auth.backends.ModelBackend"


class SignInForm(AuthenticationForm):
    username = NameField()
    password = PasswordField(label=_("Password"))

    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match. Capitals count in the password."),
    }


class SignUpForm(forms.Form):
    username = NameField(help_text=_("Your own name, not your character’s."))
    password = NewPasswordField(label=_("Password"))

    def sign_up(self, request: HttpRequest) -> User | None:
        """Create the account and sign it in, or leave the reason in the form's errors."""
        if not self.is_valid():
            return None
        limits.spend(limits.SIGN_UPS, limits.address(request))
        user = User(username=self.cleaned_data["username"])
        user.set_password(self.cleaned_data["password"])  # Slow, so before the database is locked.
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            # With the right password, this is the form sent twice, or somebody coming back.
            known = authenticate(request, **self.cleaned_data)
            if known is None:
                self.add_error("username", _("That name is taken. Add an initial, or sign in."))
                return None
            user = known
        login(request, user, BACKEND)
        return user


class NewPasswordForm(forms.Form):
    """Built and saved as Django's password views expect."""

    password = NewPasswordField(label=_("New password"))

    def __init__(self, user: User, **options: Any) -> None:
        super().__init__(**options)
        self.user = user

    def save(self) -> User:
        self.user.set_password(self.cleaned_data["password"])
        self.user.save(update_fields=["password"])
        return self.user


class ChangePasswordForm(NewPasswordForm):
    current = PasswordField(label=_("Current password"))

    field_order = ["current", "password"]

    def clean_current(self) -> None:
        limits.spend(limits.GUESSES, self.user.name_key)
        if not self.user.check_password(self.cleaned_data["current"]):
            raise forms.ValidationError(_("That is not your current password."))


class EmailForm(forms.Form):
    email = forms.EmailField(
        label=_("E-mail address (optional)"),
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
