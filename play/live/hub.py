"""Who is listening to this process, and the way to them from a request's thread."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from django.conf import settings

Message = dict[str, Any]
Letter = tuple[str, Message]  # A group, and what its listeners are to hear.

# The server's. It stays None in a command, where nobody can be listening.
loop: asyncio.AbstractEventLoop | None = None
# Takes letters to the other processes, if there are any.
forward: Callable[[Sequence[Letter]], None] | None = None


class Audience(NamedTuple):
    """The people for whom a line is drawn alike."""

    language: str
    is_gm: bool

    def __str__(self) -> str:
        return f"{self.language}.{'gm' if self.is_gm else 'player'}"


class Listener(Protocol):
    audience: Audience

    def hear(self, message: Message) -> None: ...


# Only the loop writes this. Threads read the tuples, which are replaced and never changed.
_groups: dict[str, tuple[Listener, ...]] = {}


def campaign_group(campaign_id: int) -> str:
    return f"campaign.{campaign_id}"


def account_group(user_id: int) -> str:
    return f"account.{user_id}"


def audiences_of(campaign_id: int) -> set[Audience]:
    if forward:  # Anybody may be listening to another process.
        return {Audience(code, is_gm) for code, _ in settings.LANGUAGES for is_gm in (False, True)}
    return {listener.audience for listener in _groups.get(campaign_group(campaign_id), ())}


def listeners() -> set[Listener]:
    return {listener for group in _groups.values() for listener in group}


@contextmanager
def listening(group: str, listener: Listener) -> Iterator[None]:
    _groups[group] = (*_groups.get(group, ()), listener)
    try:
        yield
    finally:
        _groups[group] = tuple(other for other in _groups[group] if other is not listener)
        if not _groups[group]:
            del _groups[group]


def publish(letters: Sequence[Letter]) -> None:
    """From any thread, in order, without waiting."""
    if loop and letters:
        loop.call_soon_threadsafe(deliver, letters)
        if forward:
            loop.call_soon_threadsafe(forward, letters)


def deliver(letters: Sequence[Letter]) -> None:
    for group, message in letters:
        for listener in _groups.get(group, ()):
            listener.hear(message)
