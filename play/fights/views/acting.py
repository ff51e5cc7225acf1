"""The frame of the views that change a fight or an NPC."""

from collections.abc import Callable
from functools import partial, wraps

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from accounts.access import current_user
from campaign import access
from pages import live
from pages.actions import action, go_to
from pages.keys import fingerprint
from play.fights import flow
from play.fights.games import tactics_of
from play.fights.state import Fight
from play.fights.steps import Hand
from rules.refusal import Refusal
from sheets import ledger

IdField = partial(forms.IntegerField, min_value=1, max_value=2**63 - 1)


def by_gm(change: Callable[[HttpRequest, Hand], str | None]) -> Callable[..., HttpResponse]:
    """Under the campaign's lock, and once for each key. `change` may name a page to go to."""

    @action
    @transaction.atomic
    @wraps(change)
    def view(request: HttpRequest, campaign_id: int) -> HttpResponse:
        campaign = access.campaign_write(request, campaign_id)
        hand = Hand(current_user(request), campaign, fingerprint(request))
        onward = None if ledger.is_used(hand.key) else change(request, hand)
        return go_to(request, onward) if onward else live.changed(request)

    return view


def fight_on_page(request: HttpRequest, hand: Hand) -> Fight:
    """A tap meant for one round must not land in the next."""
    fight = flow.current(hand)
    if request.POST.get("round") != str(fight.round):
        raise Refusal(str(tactics_of(fight.campaign.game).round_words.moved_on), number=fight.round)
    return fight
