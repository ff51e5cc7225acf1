"""Where a character belongs: its name, its campaign, its player, its retirement."""

from typing import Any

from django import forms
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from accounts.models import User
from campaign.models import Campaign, Membership
from pages.actions import action, cleaned, go_to
from rules import names
from rules.refusal import Refusal, _
from sheets import access, lifecycle
from sheets.games import game_of
from sheets.seat import Seat
from sheets.views.frame import sheet_page


class JoinForm(forms.Form):
    campaign = forms.ModelChoiceField(
        Campaign.objects.none(), label=gettext_lazy("Campaign"), empty_label=None
    )

    def __init__(self, seat: Seat, data: Any = None) -> None:
        super().__init__(data)
        self.fields["campaign"].queryset = _open_to(seat)  # type: ignore[attr-defined]


class HandOverForm(forms.Form):
    player = forms.ModelChoiceField(
        User.objects.none(),
        label=gettext_lazy("A member"),
        required=False,
        empty_label=gettext_lazy("Nobody"),
    )
    player_name = forms.CharField(
        label=gettext_lazy("Or a player with no phone"),
        help_text=gettext_lazy("Type their name, and you run the sheet for them."),
        required=False,
        max_length=80,
    )

    def __init__(self, seat: Seat, data: Any = None) -> None:
        character = seat.character
        initial = {"player": character.owner_id, "player_name": character.player_name}
        super().__init__(data, initial=initial)
        members = User.objects.filter(memberships__campaign=seat.campaign).order_by("username")
        self.fields["player"].queryset = members  # type: ignore[attr-defined]


def _open_to(seat: Seat) -> QuerySet[Campaign]:
    joined = Membership.objects.filter(user=seat.user).values("campaign")
    return Campaign.objects.filter(pk__in=joined, game=seat.character.game, archived=False)


@require_safe
def manage(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_run(request, character_id)

    def panel(*_: object) -> dict[str, Any]:
        can_join = seat.campaign is None and _open_to(seat).exists()
        can_hand_over = seat.is_gm and seat.character.from_gm
        return {
            "profile_form": game_of(seat.character.game).profile_form(seat, None),
            "join_form": JoinForm(seat) if can_join else None,
            "hand_over_form": HandOverForm(seat) if can_hand_over else None,
        }

    return sheet_page(request, seat, "manage", "sheets/manage.html", panel)


@action
@transaction.atomic
def save_profile(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id)
    character = seat.character
    profile = cleaned(game_of(character.game).profile_form(seat, request.POST))
    name, profile = names.clean(profile.pop("name")), character.profile | profile
    for kind, field, value in [("renamed", "name", name), ("profile", "profile", profile)]:
        if (before := getattr(character, field)) != value:
            facts = {"before": before, "after": value}
            lifecycle.change(seat.user, character, kind, facts, **{field: value})
    return go_to(request, character.get_absolute_url())


@action
@transaction.atomic
def join(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id)
    campaign = cleaned(JoinForm(seat, request.POST))["campaign"]
    if campaign != seat.campaign:
        lifecycle.ask_to_join(seat.user, seat.character, campaign)
    return go_to(request, seat.character.get_absolute_url())


@action
@transaction.atomic
def leave(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_manage(request, character_id)
    campaign = seat.campaign
    if campaign is None:
        return go_to(request, seat.character.get_absolute_url())
    lifecycle.leave_campaign(seat.user, seat.character)
    return go_to(request, (seat.character if seat.is_owner else campaign).get_absolute_url())


@action
@transaction.atomic
def hand_over(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.as_gm(access.character_write(request, character_id))
    if seat.campaign is None:
        raise Refusal(_("Only a campaign's character can be handed to a player."))
    values = cleaned(HandOverForm(seat, request.POST))
    lifecycle.hand_over(seat.user, seat.character, values["player"], values["player_name"])
    return go_to(request, seat.campaign.get_absolute_url())


@action
@transaction.atomic
def retire(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_manage(request, character_id)
    seat.require_unarchived()
    lifecycle.set_retired(seat.user, seat.character, bool(request.POST.get("retired")))
    return go_to(request, seat.character.get_absolute_url())
