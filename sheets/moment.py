"""What every open page of a campaign asks for after a change is loaded once."""

from collections.abc import Callable
from functools import lru_cache
from typing import cast

from django.db import connection

from campaign.models import Campaign


def until_next_change[T](load: Callable[[Campaign], T], campaign: Campaign) -> T:
    """For pages only. `load` must depend on nothing that changes without an entry or a `touch`.

    Its result is shared between viewers and threads: filter it for each, and do not alter it.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT id, created_at FROM sheets_entry"
            " WHERE campaign_id = %s ORDER BY id DESC LIMIT 1",
            [campaign.pk],
        )
        latest = cursor.fetchone()
    return cast(T, _loaded(load, campaign, campaign.version, latest))


@lru_cache(maxsize=256)
def _loaded(load: Callable[[Campaign], object], campaign: Campaign, *moment: object) -> object:
    return load(campaign)
