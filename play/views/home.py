from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import current_user
from pages import limits
from pages.actions import action, go_to
from play.demo.sample import sample_of
from rules.games import NAMES
from rules.text import fold
from sheets.models import Status


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    memberships = user.memberships.select_related("campaign__scenario")
    kept = user.characters.exclude(status=Status.DRAFT, retired=True).select_related("campaign")
    characters = sorted(kept, key=lambda character: fold(character.name))
    context = {
        "campaigns": [
            (membership, NAMES[membership.campaign.game])
            for membership in memberships.order_by("campaign__archived", "campaign")
        ],
        "characters": [character for character in characters if not character.retired],
        "games": NAMES,
        "retired": [character for character in characters if character.retired],
    }
    return render(request, "play/home.html", context)


@limits.limited(limits.CAMPAIGNS)
@action
@transaction.atomic
def sample(request: HttpRequest) -> HttpResponse:
    """Offered to someone with no campaign, so a second tap finds the first one's."""
    user = current_user(request)
    membership = user.memberships.first()
    campaign = membership.campaign if membership else sample_of(next(iter(NAMES)))(user, []).play()
    return go_to(request, campaign.get_absolute_url())
