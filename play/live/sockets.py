"""A page's socket. It only listens: every action is an ordinary request."""

import asyncio
import json
from contextlib import AsyncExitStack, suppress
from itertools import count
from typing import Any

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.db import Error
from django.urls import path, re_path

from play.live import admission, hub, news, places
from play.live.hub import Message

MOST_UNREAD = 100
HEARTBEAT_SECONDS = 20  # live.js gives up on a socket that misses two.
BEATS_PER_RECHECK = 3
POLICY_VIOLATION = 1008


class PageSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    is_open = False

    async def __call__(self, *connection: Any) -> None:
        # Channels skips `disconnect` when a handler fails, as sending to a lost phone does.
        async with AsyncExitStack() as self.cleanup:
            await super().__call__(*connection)

    async def dispatch(self, message: Message) -> None:
        # Channels' own visits a thread for each message, to tidy database connections.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        route = self.scope["url_route"]["kwargs"]
        self.campaign_id, self.shared = route["campaign_id"], route["shared"]
        self.headers = {name.decode(): v.decode("latin-1") for name, v in self.scope["headers"]}
        known = route["language"] in dict(settings.LANGUAGES)
        member = await self._member() if known and admission.is_our_page(self.headers) else None
        if member is None or not (place := await places.take(member.user_id)):
            await self.close()
            return
        self.cleanup.push_async_callback(places.leave, place)
        self.member = member
        self.audience = hub.Audience(route["language"], member.is_gm and not self.shared)
        self.unread: asyncio.Queue[Message] = asyncio.Queue()
        self.hear({"type": "recheck"})  # They may have been removed since they were looked up.
        for group in (hub.campaign_group(self.campaign_id), hub.account_group(member.user_id)):
            self.cleanup.enter_context(hub.listening(group, self))
        await self.accept()
        self.is_open = True
        for work in (self._read(), self._beat(place)):
            self.cleanup.callback(asyncio.create_task(work).cancel)

    async def receive(self, **frame: object) -> None:
        await self._shut()

    def hear(self, message: Message) -> None:
        """It never waits, so a page that reads nothing holds nobody up, and little memory."""
        if self.unread.qsize() >= MOST_UNREAD:
            while not self.unread.empty():
                self.unread.get_nowait()
            message = {"type": "overflow"}
        self.unread.put_nowait(message)

    async def _read(self) -> None:
        with suppress(OSError):  # The page is gone, and the consumer is about to be told.
            while self.is_open:
                await self.dispatch(await self.unread.get())

    async def _beat(self, place: str) -> None:
        for beat in count(1):
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.hear({"type": "heartbeat"})
            if beat % BEATS_PER_RECHECK == 0:
                self.hear({"type": "recheck"})  # A command can change a password, and tells nobody.
                await places.renew(place)

    async def news(self, message: Message) -> None:
        user_id = None if self.shared else self.member.user_id
        if told := news.told(message, self.audience, user_id):
            await self._tell(told)

    async def heartbeat(self, message: Message) -> None:
        await self._tell({"lines": [], "refresh": False})

    async def overflow(self, message: Message) -> None:
        await self._shut()  # The page opens another socket, and catches up.

    async def recheck(self, message: Message) -> None:
        if await self._member() != self.member:
            await self._shut()

    async def _member(self) -> admission.Member | None:
        find = database_sync_to_async(admission.member_behind)
        try:
            member: admission.Member | None = await find(
                self.headers, self.campaign_id, self.shared
            )
        except Error:
            return None  # The page then polls, which tells its reader of the outage.
        return member

    async def _tell(self, message: Message) -> None:
        if self.is_open:
            await self.send(json.dumps(message, ensure_ascii=False))

    async def _shut(self) -> None:
        if self.is_open:
            self.is_open = False
            await self.close(POLICY_VIOLATION)


async def _refuse(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


_page, _CAMPAIGN = PageSocket.as_asgi(), "campaigns/<id:campaign_id>"
application = URLRouter(
    [
        path(f"{_CAMPAIGN}/socket/<language>/", _page, {"shared": False}),
        path(f"{_CAMPAIGN}/table/socket/<language>/", _page, {"shared": True}),
        re_path("", _refuse),  # type: ignore[arg-type]  # The stubs expect a view.
    ]
)
