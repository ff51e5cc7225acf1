"""The life of an import: checked, previewed, written out of sight, then handed over at once."""

import secrets
import time
from datetime import timedelta
from typing import IO

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from campaign.models import Invitation, Membership, Role
from campaign.views.new import MAX_CAMPAIGNS
from play.transfer import erasing, people
from play.transfer import format as fmt
from play.transfer.incoming.checking import Checker
from play.transfer.incoming.inspection import inspect
from play.transfer.incoming.loading import Loader
from play.transfer.incoming.parcel import Parcel
from play.transfer.models import Arrival, Stage
from rules.refusal import Refusal, _
from sheets import ledger
from sheets.creation.drafts import MAX_CHARACTERS
from sheets.creation.lines import IMPORTED
from sheets.models import Character

PREVIEW_LIFE = timedelta(days=1)
LONGEST_SILENCE = timedelta(minutes=10)  # An import that says nothing for this long has died.


class Problems(Exception):
    def __init__(self, problems: list[str]) -> None:
        super().__init__(*problems)
        self.problems = problems


def receive(user: User, upload: IO[bytes]) -> Arrival:
    """Check the file and keep it for its preview, unless this person has sent it before."""
    parcel = Parcel(upload)
    sweep()
    mine = Arrival.objects.filter(user=user)
    if earlier := mine.filter(digest=parcel.digest).first():
        if earlier.stage != Stage.DONE or result_of(earlier):
            return earlier
        earlier.delete()
    _check_room(user, parcel.kind)
    checker = Checker(parcel)
    checker.run()
    if checker.problems:
        raise Problems(checker.problems)
    for waiting in mine.filter(stage=Stage.CHECKED).exclude(digest=parcel.digest):
        cancel(waiting)  # One file each, so that previews cannot fill the disk.
    name = default_storage.save(f"imports/{secrets.token_hex(12)}.zip", File(upload))
    arrival, is_new = Arrival.objects.get_or_create(
        user=user, digest=parcel.digest, defaults={"file": name, "summary": checker.summary}
    )
    if not is_new:
        default_storage.delete(name)
    return arrival


def carry_out(arrival: Arrival, user: User, me: int) -> bool:
    """Of two requests for one arrival, only the first does anything. Whether this was it."""
    waiting = Arrival.objects.filter(pk=arrival.pk, stage=Stage.CHECKED)
    if not waiting.update(stage=Stage.RUNNING, rows_done=0, touched_at=timezone.now(), failure=""):
        return False
    try:
        _check_room(user, arrival.summary["kind"])
        if not default_storage.exists(arrival.file):
            cancel_note = _("This file is no longer on the server. Cancel, and send it again.")
            raise Refusal(cancel_note)
        with default_storage.open(arrival.file) as file:
            progress = _Progress(arrival)
            loader = Loader(Parcel(file), arrival, user, me, progress.tick)
            loader.run()
        inspect(arrival, progress.tick)
        _hand_over(arrival, user, loader.theirs)
    except Exception:
        _wipe(arrival)
        raise
    default_storage.delete(arrival.file)
    return True


def result_of(arrival: Arrival) -> str:
    """The address of what it brought, while that is still this person's."""
    if arrival.summary["kind"] == fmt.CHARACTER:
        character = arrival.characters.filter(owner=arrival.user).first()
        return character.get_absolute_url() if character else ""
    member = Membership.objects.filter(campaign=arrival.campaign, user=arrival.user).first()
    return member.campaign.get_absolute_url() if member else ""


def cancel(arrival: Arrival) -> None:
    if Arrival.objects.filter(pk=arrival.pk, stage=Stage.CHECKED).delete()[0]:
        default_storage.delete(arrival.file)


def sweep() -> None:
    """Clear away what a stopped server left half written, and previews that nobody answered."""
    now = timezone.now()
    dead = Arrival.objects.filter(stage=Stage.RUNNING, touched_at__lt=now - LONGEST_SILENCE)
    for arrival in dead:
        if dead.filter(pk=arrival.pk).update(touched_at=now):
            _wipe(arrival)
    forgotten = Q(touched_at__lt=now - PREVIEW_LIFE) | Q(user=None)
    for arrival in Arrival.objects.filter(forgotten, stage=Stage.CHECKED):
        cancel(arrival)
    Arrival.objects.filter(stage=Stage.DONE, user=None).delete()


class _Progress:
    def __init__(self, arrival: Arrival) -> None:
        self.row = Arrival.objects.filter(pk=arrival.pk)
        self.done, self.told = 0, time.monotonic()

    def tick(self, rows: int) -> None:
        self.done += rows
        if time.monotonic() - self.told > 0.5:
            self.row.update(rows_done=self.done, touched_at=timezone.now())
            self.told = time.monotonic()


@transaction.atomic
def _hand_over(arrival: Arrival, user: User, theirs: list[int]) -> None:
    Character.objects.filter(pk__in=theirs).update(owner=user)
    if arrival.campaign:
        Membership.objects.create(campaign=arrival.campaign, user=user, role=Role.GM)
        Invitation.objects.create(campaign=arrival.campaign)
    else:
        ledger.note(user, arrival.characters.get(), IMPORTED)
    Arrival.objects.filter(pk=arrival.pk).update(stage=Stage.DONE, file="")


def _wipe(arrival: Arrival) -> None:
    campaigns = [arrival.campaign_id] if arrival.campaign_id else []
    erasing.erase(campaigns, list(arrival.characters.values_list("pk", flat=True)))
    Arrival.objects.filter(pk=arrival.pk).update(stage=Stage.CHECKED, touched_at=timezone.now())
    people.forget_unused()


def _check_room(user: User, kind: str) -> None:
    if kind == fmt.CHARACTER:
        if user.characters.count() >= MAX_CHARACTERS:
            full = _("You already have %(limit)s characters, which is the limit.")
            raise Refusal(full, limit=MAX_CHARACTERS)
    elif user.memberships.filter(role=Role.GM, campaign__archived=False).count() >= MAX_CAMPAIGNS:
        full = _("You already run %(limit)s campaigns, which is the limit. Archive one first.")
        raise Refusal(full, limit=MAX_CAMPAIGNS)
