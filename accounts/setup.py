"""The one-time link that creates the administrator."""

from django.urls import reverse

from accounts.models import SetupLink, User


def has_administrator() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def setup_path() -> str | None:
    """The link's path, the same at every start, while there is no administrator."""
    if has_administrator():
        return None
    link, _ = SetupLink.objects.get_or_create(pk=1)
    return reverse("setup", args=[link.token])


def hold_link(token: str) -> SetupLink | None:
    """The link if it still works, locked until the transaction ends so that one request wins."""
    link = SetupLink.objects.select_for_update().filter(token=token).first()
    return None if has_administrator() else link
