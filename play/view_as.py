"""A GM looks at the campaign as one of its players. Looking is all that they can do meanwhile."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy

from campaign import access
from campaign.models import Membership, Role
from campaign.viewer import BORROWED
from pages.actions import action, cleaned, go_to
from rules.refusal import Refusal, _
from sheets.models import Character, Entry

SESSION_KEY = "view_as"  # The campaign's id and the player's.


class ViewAsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: object, args: object, ids: dict[str, Any]
    ) -> HttpResponse | None:
        if not ids or view is view_as or SESSION_KEY not in request.session:
            return None
        campaign_id, player_id = request.session[SESSION_KEY]
        model, name = (Entry, "entry_id") if "entry_id" in ids else (Character, "character_id")
        here = model.objects.filter(pk=ids.get(name, 0), campaign=campaign_id)
        if ids.get("campaign_id") != campaign_id and not here.exists():
            return None
        members = Membership.objects.filter(campaign=campaign_id).select_related("user", "campaign")
        player = members.filter(user=player_id, role=Role.PLAYER).first()
        if player is None or not members.filter(user=request.user.pk, role=Role.GM).exists():
            del request.session[SESSION_KEY]
            return None
        if request.method not in ("GET", "HEAD"):
            return _only_looking(request)
        request.user = player.user
        request.META[BORROWED] = player.campaign.get_absolute_url()
        return None


@action
def _only_looking(request: HttpRequest) -> HttpResponse:
    raise Refusal(_("You are only looking. Go back to being the GM to change something."))


class PlayerForm(forms.Form):
    player = forms.IntegerField(
        label=gettext_lazy("Player"), required=False, min_value=1, max_value=2**63 - 1
    )


@action
def view_as(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_manage(request, campaign_id)
    player_id = cleaned(PlayerForm(request.POST))["player"]
    if player_id is None:
        request.session.pop(SESSION_KEY, None)
    elif campaign.memberships.filter(user=player_id, role=Role.PLAYER).exists():
        request.session[SESSION_KEY] = [campaign.pk, player_id]
    else:
        raise Refusal(_("That person is no longer in this campaign."))
    return go_to(request, campaign.get_absolute_url())
