"""Whose eyes a campaign is seen through."""

from typing import NamedTuple

from django.http import HttpRequest

from campaign.models import Campaign

# While a GM views a campaign as a player, request.META has the campaign's address under this key.
BORROWED = "tablee_borrowed"
# And under this one when the page is in a campaign that its reader runs: it gets the quick-find.
RUN = "tablee_run"


class Viewer(NamedTuple):
    campaign: Campaign
    user_id: int | None = None  # None for a shared screen, which gets only what all may see.
    is_gm: bool = False
    borrowed: bool = False  # A GM is looking through this player's eyes.

    @property
    def can_run(self) -> bool:
        return self.is_gm and not self.campaign.archived


def is_borrowed(request: HttpRequest) -> bool:
    return BORROWED in request.META
