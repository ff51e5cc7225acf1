from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext

from accounts.access import current_user
from accounts.links import shared_link
from campaign import invitations, roster
from campaign.access import campaign_read, campaign_write, lock
from campaign.forms import RoleForm
from campaign.models import Campaign, Membership
from pages.actions import action, cleaned, go_to
from rules.refusal import Refusal, _


def members(request: HttpRequest, campaign_id: int) -> HttpResponse:
    me = campaign_read(request, campaign_id)
    campaign = me.campaign
    everyone = roster.members_of(campaign)
    manages = me.is_gm and not campaign.archived
    invitation = campaign.invitations.first() if manages else None
    context = {
        "campaign": campaign,
        "is_gm": me.is_gm,
        "tab": "members",
        "me": me,
        "members": everyone,
        "manages": manages,
        "only_gm": [member for member in everyone if member.is_gm] == [me],
        "invitation": invitation,
        "link": invitation and shared_link(request, reverse("join", args=[invitation.token])),
    }
    return render(request, "campaign/members.html", context)


@action
@transaction.atomic
def set_role(request: HttpRequest, campaign_id: int, user_id: int) -> HttpResponse:
    campaign = campaign_write(request, campaign_id)
    roster.set_role(_member(campaign, user_id), cleaned(RoleForm(request.POST))["role"])
    return _to_members(request, campaign)


@action
@transaction.atomic
def remove(request: HttpRequest, campaign_id: int, user_id: int) -> HttpResponse:
    campaign = campaign_write(request, campaign_id)
    member = _member(campaign, user_id)
    if member.user == request.user:
        raise Refusal(_("To remove yourself, leave the campaign."))
    roster.remove(member, actor=current_user(request))
    if campaign.invitations.exists():
        invitations.renew(campaign)
        news = gettext("%(name)s is out of the campaign. The invitation link has been replaced.")
    else:
        news = gettext("%(name)s is out of the campaign.")
    messages.success(request, news % {"name": member.user.username})
    return _to_members(request, campaign)


@action
@transaction.atomic
def leave(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Even an archived campaign: its GM may never come back to reopen it."""
    lock(campaign_id)
    me = campaign_read(request, campaign_id)
    roster.remove(me, actor=current_user(request))
    messages.success(request, gettext("You have left %(name)s.") % {"name": me.campaign.name})
    return go_to(request, "/")


@action
@transaction.atomic
def renew_invitation(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_write(request, campaign_id)
    # Only the link that the page showed is replaced, so a repeat spares the one just made.
    if not campaign.invitations.exclude(token=request.POST.get("replaces", "")).exists():
        invitations.renew(campaign)
    messages.success(request, gettext("Here is the new link. Earlier ones no longer work."))
    return _to_members(request, campaign)


@action
@transaction.atomic
def revoke_invitation(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_write(request, campaign_id)
    invitations.revoke(campaign)
    return _to_members(request, campaign)


def _member(campaign: Campaign, user_id: int) -> Membership:
    member = campaign.memberships.filter(user_id=user_id).first()
    if member is None:
        raise Refusal(_("That person is no longer in this campaign."))
    return member


def _to_members(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return go_to(request, reverse("members", args=[campaign.pk]))
