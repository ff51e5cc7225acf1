"""A campaign has at most one invitation link. Call these with the campaign locked."""

from accounts.models import User
from campaign.access import require_unarchived
from campaign.models import Campaign, Invitation, Membership, Role
from rules.refusal import Refusal, _

MAX_MEMBERS = 100


def revoke(campaign: Campaign) -> None:
    campaign.invitations.all().delete()


def renew(campaign: Campaign) -> None:
    revoke(campaign)
    Invitation.objects.create(campaign=campaign)


def require_room(campaign: Campaign) -> None:
    require_unarchived(campaign)
    if campaign.memberships.count() >= MAX_MEMBERS:
        raise Refusal(_("This campaign is full: it has %(limit)s members."), limit=MAX_MEMBERS)


def admit(campaign: Campaign, user: User) -> None:
    if not campaign.memberships.filter(user=user).exists():
        require_room(campaign)
        Membership.objects.create(campaign=campaign, user=user, role=Role.PLAYER)
