"""Collects what a request commits, and publishes it once the request has its answer."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.signals import request_finished
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import User
from campaign.models import Campaign, Membership
from campaign.signals import touched
from play.live import hub, news
from sheets.models import Entry
from sheets.signals import written


class Committed(threading.local):
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.campaigns: set[int] = set()  # Those that were touched.
        self.accounts: set[int] = set()  # Those whose right to listen may have changed.


_committed = Committed()


def _once_committed(note: Callable[[Any], None], value: object) -> None:
    if hub.loop:
        transaction.on_commit(partial(note, value))


@receiver(written)
def note_entries(entries: Sequence[Entry], **_: Any) -> None:
    _once_committed(_committed.entries.extend, entries)


@receiver(touched)
def note_campaign(campaign: Campaign, **_: Any) -> None:
    _once_committed(_committed.campaigns.add, campaign.pk)


@receiver(post_save, sender=User)
def note_account(instance: User, **_: Any) -> None:
    _once_committed(_committed.accounts.add, instance.pk)


@receiver([post_save, post_delete], sender=Membership)
def note_membership(instance: Membership, **_: Any) -> None:
    _once_committed(_committed.accounts.add, instance.user_id)


@receiver([post_save, post_delete], sender=Session)
def note_session(instance: Session, **_: Any) -> None:
    if hub.loop and (user_id := instance.get_decoded().get(SESSION_KEY)):
        _once_committed(_committed.accounts.add, int(user_id))


@receiver(request_finished)
def publish(**_: Any) -> None:
    entries, campaigns, accounts = _committed.entries, _committed.campaigns, _committed.accounts
    _committed.__init__()  # type: ignore[misc]  # This thread's next request starts afresh.
    # These go first, so that someone who is removed is not told of what follows.
    messages = [(hub.account_group(user_id), {"type": "recheck"}) for user_id in accounts]
    for pk in campaigns | {entry.campaign_id for entry in entries if entry.campaign_id}:
        if audiences := hub.audiences_of(pk):
            own = [entry for entry in entries if entry.campaign_id == pk]
            messages.append((hub.campaign_group(pk), news.gather(own, pk in campaigns, audiences)))
    hub.publish(messages)
