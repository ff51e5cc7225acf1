"""An account has so many places for sockets, kept in the cache that all processes share."""

from asgiref.sync import sync_to_async
from django.core.cache import cache

MOST_PER_ACCOUNT = 50
# A socket renews its place each minute. Those of a killed process come free by themselves.
LEASE_SECONDS = 150


@sync_to_async
def take(user_id: int) -> str | None:
    places = (f"socket:{user_id}:{number}" for number in range(MOST_PER_ACCOUNT))
    return next((place for place in places if cache.add(place, 1, LEASE_SECONDS)), None)


async def renew(place: str) -> None:
    await cache.aset(place, 1, LEASE_SECONDS)  # Not `touch`: Redis may have restarted empty.


async def leave(place: str) -> None:
    await cache.adelete(place)
