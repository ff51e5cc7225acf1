"""What django-axes needs to know of our names. Its limits are in accounts/settings.py."""

from axes.utils import reset
from django.http import HttpRequest

from accounts.models import User
from accounts.names import name_key


def throttled_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """Every spelling of a name shares one count of failures."""
    return name_key((credentials or {}).get("username") or "")


def unlock(user: User) -> None:
    reset(username=user.name_key)
