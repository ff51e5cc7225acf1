import secrets
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts import names


class People(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> User:
        return self.get(name_key=names.name_key(username or ""))


class User(AbstractUser):
    """An administrator is a superuser, so that `createsuperuser` makes one too."""

    username = models.CharField(_("Name"), max_length=names.MAX_LENGTH, unique=True)
    name_key = models.TextField(unique=True, editable=False)

    objects: ClassVar[People] = People()

    REQUIRED_FIELDS = []

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username = names.tidy(self.username)
        self.name_key = names.name_key(self.username)
        super().save(*args, **kwargs)


def new_token() -> str:
    return secrets.token_urlsafe(16)


class SetupLink(models.Model):
    """The one row that stands for the link to create the administrator. Using it deletes it."""

    token = models.CharField(max_length=32, default=new_token)

    def __str__(self) -> str:
        return "Setup link"


class Upload(models.Model):
    """What a stored file weighs, and on whose allowance. See accounts/uploads.py."""

    name = models.CharField(max_length=80, unique=True)  # In the default storage.
    sender = models.ForeignKey(User, models.SET_NULL, null=True, related_name="uploads")
    size = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.name
