"""Deleting an account. What a table shared stays, with no name on it, and the rest goes."""

from typing import NamedTuple

from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import Q

from accounts import throttle
from accounts.models import User
from campaign import access, roster
from campaign.changes import touch
from campaign.models import Campaign, Membership, Role
from play.journal.models import Gloss, Page
from play.transfer import erasing, people
from play.transfer.incoming import arrivals
from rules.refusal import Refusal, _
from sheets import ledger
from sheets.models import Character, Entry, Status


class Farewell(NamedTuple):
    """What deleting the account would do."""

    obstacles: list[Refusal]
    erased_campaigns: list[Campaign]  # Those with no other member.
    left_campaigns: list[Campaign]
    erased_characters: list[Character]
    kept_characters: list[Character]


def farewell(user: User) -> Farewell:
    plan = Farewell([], [], [], [], [])
    administrators = User.objects.filter(is_superuser=True, is_active=True)
    if user.is_superuser and not administrators.exclude(pk=user.pk).exists():
        advice = _("%(name)s is the only administrator. Make somebody else an administrator first.")
        plan.obstacles.append(Refusal(advice, name=user.username))
    if User.objects.filter(pk=user.pk, stand_in__name=people.NOBODY).exists():
        plan.obstacles.append(Refusal(_("This account signs what deleted accounts did. It stays.")))
    for member in user.memberships.select_related("campaign").order_by("campaign"):
        campaign = member.campaign
        roles = set(campaign.memberships.exclude(user=user).values_list("role", flat=True))
        (plan.left_campaigns if roles else plan.erased_campaigns).append(campaign)
        if roles and Role.GM not in roles:
            advice = _(
                "%(name)s is the only GM of “%(campaign)s”. On its page of members, "
                "first make somebody co-GM, or remove everyone else."
            )
            plan.obstacles.append(Refusal(advice, name=user.username, campaign=campaign.name))
    for character in user.characters.select_related("campaign").order_by("pk"):
        stays = character.campaign and character.campaign not in plan.erased_campaigns
        (plan.kept_characters if stays else plan.erased_characters).append(character)
    return plan


def delete_account(user: User) -> None:
    """Raises a `Refusal` that says what to do first, for a last GM or the last administrator."""
    with transaction.atomic():
        # Two co-GMs, or two administrators, must not each count on the other to stay.
        concerned = User.objects.filter(Q(pk=user.pk) | Q(is_superuser=True)).order_by("pk")
        list(concerned.select_for_update(no_key=True))
        for campaign_id in user.memberships.order_by("campaign").values_list("campaign", flat=True):
            access.lock(campaign_id)
        ledger.lock(user.characters.values_list("pk", flat=True))
        plan = farewell(user)
        if plan.obstacles:
            raise plan.obstacles[0]
        campaigns = [campaign.pk for campaign in plan.erased_campaigns]
        doomed = Character.objects.filter(Q(campaign__in=campaigns) | Q(owner=user, campaign=None))
        characters = list(doomed.values_list("pk", flat=True))
        _anonymise(user, plan)
        for member in Membership.objects.filter(user=user, campaign__in=plan.left_campaigns):
            roster.remove(member, user)
            touch(member.campaign)
        for campaign in plan.erased_campaigns:
            campaign.invitations.all().delete()
        throttle.unlock(user)
        LogEntry.objects.filter(content_type__model="user", object_id=str(user.pk)).delete()
        user.delete()  # With their private notes.
    erasing.erase(campaigns, characters)
    arrivals.sweep()  # A file that they sent and did not import.
    if campaigns or characters:
        people.forget_unused()


def _anonymise(user: User, plan: Farewell) -> None:
    nobody = people.stand_in()
    kept = Character.objects.filter(pk__in=[character.pk for character in plan.kept_characters])
    kept.filter(status=Status.DRAFT).update(retired=True)
    kept.update(owner=None, from_gm=True, player_name=people.NOBODY)
    user.characters.update(owner=nobody)
    handed = Q(kind="handed", facts__player=user.username)
    handed |= Q(kind="undo", facts__kind="handed", facts__facts__player=user.username)
    naming = Entry.objects.filter(handed)
    # A search reads these, and makes again those of a campaign that has none.
    worded = Entry.objects.filter(handed | Q(actor=user, character=None)).values("campaign")
    Gloss.objects.filter(campaign__in=worded).delete()
    for entry in naming:
        entry.facts.get("facts", entry.facts)["player"] = people.NOBODY
        entry.save(update_fields=["facts"])
    Entry.objects.filter(actor=user).update(actor=nobody)
    Page.objects.filter(author=user).update(author=nobody)
