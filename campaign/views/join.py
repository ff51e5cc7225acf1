"""The invitation link: the one page of a campaign that is public."""

from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from accounts.forms import SignUpForm
from campaign import invitations, roster
from campaign.access import lock
from campaign.models import Campaign
from pages.wording import say
from rules import games
from rules.refusal import Refusal


@login_not_required
@sensitive_post_parameters()
def join(request: HttpRequest, token: str) -> HttpResponse:
    try:
        return _join(request, token)
    except Campaign.DoesNotExist:
        return render(request, "campaign/join_closed.html", status=404)
    except Refusal as refusal:
        return render(request, "campaign/join_closed.html", {"reason": say(refusal)}, status=403)


def _join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = Campaign.objects.get(invitations__token=token)
    members = roster.members_of(campaign)
    if any(member.user_id == request.user.pk for member in members):
        return redirect(campaign)
    invitations.require_room(campaign)

    form = SignUpForm(request.POST or None)
    if request.method == "POST":
        user = request.user if request.user.is_authenticated else form.sign_up(request)
        if user:
            with transaction.atomic():
                lock(campaign.pk)
                # Read again: the link may have been revoked while the password was being hashed.
                invitations.admit(Campaign.objects.get(invitations__token=token), user)
            return redirect(campaign)

    context = {
        "campaign": campaign,
        "game": games.NAMES[campaign.game],
        "gms": [member.user.username for member in members if member.is_gm],
        "form": form,
    }
    return render(request, "campaign/join.html", context)
