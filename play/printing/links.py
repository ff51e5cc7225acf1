"""Read-only links: which ones work, and what ends them."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import User
from campaign.models import Campaign, Membership, Role
from campaign.signals import member_left
from play.printing.models import ShareLink
from sheets.models import Character, Entry, Status
from sheets.signals import written

CHANGES_OF_HANDS = ("handed", "left")


def working() -> QuerySet[ShareLink]:
    """A link shows no more than its maker could see by signing in."""
    as_gm = Membership.objects.filter(
        campaign=OuterRef("character__campaign"), user=OuterRef("maker"), role=Role.GM
    )
    runs_sheet = Q(character__owner=F("maker")) | Q(Exists(as_gm))
    links = ShareLink.objects.filter(runs_sheet, maker__is_active=True)
    return links.exclude(character__status=Status.DRAFT)


def share(character: Character, maker: User) -> None:
    """Keeps a link that works. The caller holds the character's lock."""
    if not working().filter(character=character).exists():
        revoke(character)
        ShareLink.objects.create(character=character, maker=maker)


def revoke(character: Character) -> None:
    ShareLink.objects.filter(character=character).delete()


@receiver(written)
def end_with_a_change_of_hands(entries: Sequence[Entry], **_: Any) -> None:
    for entry in entries:
        if entry.kind in CHANGES_OF_HANDS and entry.character:
            revoke(entry.character)


@receiver(member_left)
def end_with_their_makers_right(campaign: Campaign, user: User, **_: Any) -> None:
    """They have stopped working already. Deleted, they stay so if the right comes back."""
    theirs = ShareLink.objects.filter(maker=user, character__campaign=campaign)
    theirs.exclude(character__owner=user).delete()


@receiver(post_save, sender=Membership)
def end_with_a_demotion(instance: Membership, created: bool, **_: Any) -> None:
    if not (created or instance.is_gm):
        end_with_their_makers_right(instance.campaign, instance.user)
