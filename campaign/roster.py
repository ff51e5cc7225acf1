"""Who is in a campaign, and as what. Make changes with the campaign locked."""

from accounts.models import User
from campaign.models import Campaign, Membership, Role
from campaign.signals import member_left
from rules.refusal import Refusal, _
from rules.text import fold


def members_of(campaign: Campaign) -> list[Membership]:
    """GMs first, then by name."""
    members = campaign.memberships.select_related("user")
    return sorted(members, key=lambda member: (not member.is_gm, fold(member.user.username)))


def set_role(member: Membership, role: Role) -> None:
    if role != Role.GM:
        _require_another_gm(member)
    member.role = role
    member.save(update_fields=["role"])


def remove(member: Membership, actor: User) -> None:
    _require_another_gm(member)
    member.delete()
    member_left.send(Membership, campaign=member.campaign, user=member.user, actor=actor)


def _require_another_gm(member: Membership) -> None:
    gms = member.campaign.memberships.filter(role=Role.GM)
    if not gms.exclude(pk=member.pk).exists():
        raise Refusal(_("A campaign needs a GM. Make another member co-GM first."))
