from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from accounts import names

MAX_PASSWORD_LENGTH = 256


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        as_typed = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
        widget = forms.TextInput({"autocomplete": "username", **as_typed})
        super().__init__(label=_("Name"), max_length=names.MAX_LENGTH, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        name = super().to_python(value) or ""
        # Normalising can take quadratic time, and so long a name is refused anyway.
        return name if len(name) > 10 * names.MAX_LENGTH else names.tidy(name)


class PasswordField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        options.setdefault("widget", forms.PasswordInput({"autocomplete": "current-password"}))
        super().__init__(max_length=MAX_PASSWORD_LENGTH, strip=False, **options)


class NewPasswordField(PasswordField):
    """Asked once, and kept when another field is refused."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
            help_text=_("At least 8 characters, and not a common password."),
            validators=[validate_password],
            **options,
        )
