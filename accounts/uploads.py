"""Stored files, each counted against the account that sent it."""

import secrets

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Sum

from accounts.models import Upload, User
from rules.refusal import Refusal, _

MEGABYTE = 1024 * 1024


def store(sender: User | None, folder: str, *pictures: bytes) -> list[str]:
    """All or none, inside a transaction. Returns their names in the default storage."""
    if sender:
        _require_room(sender, sum(map(len, pictures)))
    names: list[str] = []
    try:
        for picture in pictures:
            names.append(f"{folder}/{secrets.token_hex(12)}.webp")
            names[-1] = default_storage.save(names[-1], ContentFile(picture))
            Upload.objects.create(name=names[-1], sender=sender, size=len(picture))
    except Exception:
        for name in names:  # A full disk leaves a piece of the last one.
            default_storage.delete(name)
        raise
    return names


def discard(*names: str) -> None:
    """The files stay until the transaction commits."""

    def delete_files() -> None:
        for name in names:
            default_storage.delete(name)

    Upload.objects.filter(name__in=names).delete()
    transaction.on_commit(delete_files, robust=True)


def _require_room(sender: User, size: int) -> None:
    used = sender.uploads.aggregate(used=Sum("size", default=0))["used"]
    if used + size > settings.STORAGE_PER_ACCOUNT_MB * MEGABYTE:
        raise Refusal(
            _(
                "Your pictures would take more than the %(limit)s MB allowed to each account. "
                "Remove some, or ask the administrator for more room."
            ),
            limit=settings.STORAGE_PER_ACCOUNT_MB,
        )
