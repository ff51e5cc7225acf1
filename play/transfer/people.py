"""Names in a history that belong to no account of this server."""

from collections.abc import Iterator
from itertools import count

from django.db import IntegrityError, transaction

from accounts import names
from accounts.models import User
from play.journal.models import Page
from play.transfer.models import Arrival, Stage, StandIn
from sheets.models import Entry

NOBODY = "?"  # As the log already calls an NPC that the players do not know.


def stand_in(name: str = NOBODY) -> User:
    """It holds no right and no secret, so every import that has this name shares it."""
    usernames = _usernames(name)
    while not (found := User.objects.filter(stand_in__name=name).first()):
        user = User(username=next(usernames), is_active=False)
        user.set_unusable_password()
        try:
            with transaction.atomic():
                user.save()
                StandIn.objects.create(user=user, name=name)
        except IntegrityError:  # Somebody has that name, or another import was quicker.
            continue
    return found


def forget_unused() -> None:
    """Those that a failed import or an erased campaign left behind."""
    if Arrival.objects.filter(stage=Stage.RUNNING).exists():
        return  # It may be about to sign with one.
    unused = User.objects.filter(stand_in__isnull=False).exclude(stand_in__name=NOBODY)
    for model, field in ((Entry, "actor"), (Page, "author")):
        signed = model.objects.filter(**{f"{field}__isnull": False}).values(field)
        unused = unused.exclude(pk__in=signed)
    unused.delete()


def _usernames(name: str) -> Iterator[str]:
    """Never the bare name, which its owner will want on signing up here."""
    if name == NOBODY:
        yield name
    for number in count(1):
        suffix = " (import)" if number == 1 else f" (import {number})"
        yield names.tidy(name)[: names.MAX_LENGTH - len(suffix)] + suffix
