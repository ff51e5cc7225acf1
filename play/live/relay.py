"""Carries news between server processes, through one Redis channel.

Redis keeps nothing for a process that is away, and channels-redis does not say when that was so.
Here, whenever news may have been lost, every page is asked to fetch itself again.
"""

import asyncio
import json
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress

from django.utils.crypto import salted_hmac
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from play.live import hub
from play.live.hub import Letter

PATIENCE_SECONDS = 5
SECONDS_BETWEEN_ATTEMPTS = 1
MOST_WAITING = 1000
# Asked all at once, the pages would keep the next roll waiting.
PAGES_ASKED_A_SECOND = 40
SECONDS_BETWEEN_ROUNDS = 3

logger = logging.getLogger(__name__)


class Relay:
    def __init__(self, url: str) -> None:
        self.url, self.name = url, secrets.token_hex(8)
        # Channels ignore Redis's database numbers, and two sites must not hear each other.
        self.channel = f"tablee.{salted_hmac('relay', '', algorithm='sha256').hexdigest()[:16]}"
        # None tells the others that they have missed something.
        self.outbox: asyncio.Queue[Sequence[Letter] | None] = asyncio.Queue()
        self.missed = asyncio.Event()
        self.is_down = False

    async def run(self) -> None:
        hub.forward = self.forward
        await asyncio.gather(self._stay_connected(), self._catch_up())

    def forward(self, letters: Sequence[Letter]) -> None:
        if self.outbox.qsize() >= MOST_WAITING:
            self._give_up_waiting()
        self.outbox.put_nowait(letters)

    def _give_up_waiting(self) -> None:
        while not self.outbox.empty():
            self.outbox.get_nowait()
        self.outbox.put_nowait(None)

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._converse()
            except* Exception as errors:  # Whatever it was, nothing else would start this again.
                if not self.is_down:
                    logger.warning("Redis is away, so pages are slower: %r", errors.exceptions[0])
                self.is_down = True
                self.missed.set()
            await asyncio.sleep(SECONDS_BETWEEN_ATTEMPTS)

    async def _converse(self) -> None:
        # A client made from a URL does not reconnect by itself, which would hide a gap.
        client = Redis.from_url(
            self.url, socket_timeout=PATIENCE_SECONDS, socket_connect_timeout=PATIENCE_SECONDS
        )
        async with client, client.pubsub() as subscription:
            await subscription.subscribe(self.channel)
            await self._next(subscription)  # The confirmation.
            if self.is_down:
                logger.warning("Redis is back.")
            self.is_down = False
            self.missed.set()
            self._give_up_waiting()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._speak(client))
                tasks.create_task(self._listen(subscription))

    async def _speak(self, client: Redis) -> None:
        while True:
            # With nothing to say, it says so: the echo shows that the subscription is alive.
            letters: Sequence[Letter] | None = []
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    letters = await self.outbox.get()
            await client.publish(self.channel, json.dumps([self.name, letters]))

    async def _listen(self, subscription: PubSub) -> None:
        while True:
            sender, letters = json.loads(await self._next(subscription))
            if letters is None:
                self.missed.set()
            elif sender != self.name:
                hub.deliver(letters)

    async def _next(self, subscription: PubSub) -> bytes:
        message = await subscription.get_message(timeout=2 * PATIENCE_SECONDS)
        if message is None:
            raise TimeoutError("no answer")
        data: bytes = message["data"]
        return data

    async def _catch_up(self) -> None:
        while await self.missed.wait():
            if not self.is_down:
                self.missed.clear()
            for listener in hub.listeners():
                listener.hear({"type": "recheck"})
                listener.hear({"type": "news", "touched": True, "items": []})
                await asyncio.sleep(1 / PAGES_ASKED_A_SECOND)
            await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)
