"""Who is listening to this process, and the way to them from a request's thread."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from channels.layers import get_channel_layer

Message = dict[str, Any]

# The server's. It stays None in a command, where nobody can be listening.
loop: asyncio.AbstractEventLoop | None = None


class Audience(NamedTuple):
    """The people for whom a line is drawn alike."""

    language: str
    is_gm: bool

    def __str__(self) -> str:
        return f"{self.language}.{'gm' if self.is_gm else 'player'}"


# Only the loop writes these. Threads read the tuples, which are replaced and never changed.
_audiences: dict[int, tuple[Audience, ...]] = {}
_sockets: Counter[int] = Counter()


def campaign_group(campaign_id: int) -> str:
    return f"campaign.{campaign_id}"


def account_group(user_id: int) -> str:
    return f"account.{user_id}"


def audiences_of(campaign_id: int) -> set[Audience]:
    return set(_audiences.get(campaign_id, ()))


def sockets_of(user_id: int) -> int:
    return _sockets[user_id]


@contextmanager
def listening(campaign_id: int, user_id: int, audience: Audience) -> Iterator[None]:
    _audiences[campaign_id] = (*_audiences.get(campaign_id, ()), audience)
    _sockets[user_id] += 1
    try:
        yield
    finally:
        _sockets[user_id] -= 1
        others = list(_audiences[campaign_id])
        others.remove(audience)
        _audiences[campaign_id] = tuple(others)


def publish(messages: Sequence[tuple[str, Message]]) -> None:
    """Send each message to its group, in order, without waiting."""

    async def send() -> None:
        for group, message in messages:
            await get_channel_layer().group_send(group, message)

    if loop and messages:
        loop.call_soon_threadsafe(loop.create_task, send())
