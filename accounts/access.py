from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from accounts.models import User


def current_user(request: HttpRequest) -> User:
    if not request.user.is_authenticated:
        raise PermissionDenied
    return request.user


def require_administrator(request: HttpRequest) -> None:
    if not current_user(request).is_superuser:
        raise PermissionDenied
