"""Limits on passwords. django-axes locks one name at one address: see accounts/settings.py."""

from typing import Any

from axes.utils import reset
from django.contrib.auth.backends import BaseBackend
from django.http import HttpRequest

from accounts.models import User
from accounts.names import name_key
from pages import limits


class CountingBackend(BaseBackend):
    """Signs nobody in. It stops one address trying many names, and many addresses one name.

    It comes after axes, so that one address alone cannot use up somebody else's tries.
    """

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> None:
        if request:
            limits.spend(limits.SIGN_INS, limits.address(request))
            limits.spend(limits.GUESSES, throttled_name(request, credentials))


def throttled_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """Every spelling of a name shares one count of failures."""
    return name_key((credentials or {}).get("username") or "")[:255]  # The width of axes' column.


def unlock(user: User) -> None:
    reset(username=user.name_key)
    limits.forget(limits.GUESSES, user.name_key)
