"""News between server processes, over the channel layer: one channel a process, one group a table.

Redis may drop any message, and the relay never makes a player wait. The hub reads the database every two seconds, which
repairs a loss. Without Redis there is only one process, and the relay does nothing.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import msgspec
from channels.layers import get_channel_layer
from django.conf import settings
from msgspec import Struct
from redis import RedisError

from game.store import Stored

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 1
_RETRY_SECONDS = 1
_OUTBOX_SIZE = 2000


class News(Struct, frozen=True, omit_defaults=True):
    """With neither entries nor a frame, it only says that the table or its presence has changed."""

    process: str
    code: str
    after: int = 0
    entries: tuple[Stored, ...] = ()
    """Committed entries that follow revision `after`, so that the receiver need not read them."""
    frame: str = ""
    """A message to pass on to the table's players."""
    chairs: tuple[int, ...] | None = None
    """Those that `frame` is for, if not all."""


class Relay:
    def __init__(self, process: str, on_news: Callable[[News], Awaitable[None]]) -> None:
        self.is_up = True
        self._process = process
        self._on_news = on_news
        self._layer: Any = get_channel_layer()
        self._is_alone = not settings.REDIS_URL
        self._channel = f"process.{process}"
        self._wanted: set[str] = set()
        self._joined: set[str] = set()
        self._outbox: asyncio.Queue[News] = asyncio.Queue(_OUTBOX_SIZE)

    def loops(self) -> list[Callable[[], Coroutine[None, None, None]]]:
        return [] if self._is_alone else [self._receive, self._send, self._repair]

    async def join(self, code: str) -> None:
        if self._is_alone:
            return
        self._wanted.add(code)
        if self.is_up:
            await self._subscribe(code)

    def leave(self, code: str) -> None:
        self._wanted.discard(code)

    def publish(self, news: News) -> None:
        if not self._is_alone and self.is_up and not self._outbox.full():
            self._outbox.put_nowait(news)

    async def _receive(self) -> None:
        while True:
            try:
                message = await self._layer.receive(self._channel)
            except (RedisError, OSError):
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            if message["from"] != self._process:
                await self._on_news(msgspec.json.decode(message["news"], type=News))

    async def _send(self) -> None:
        while True:
            news = await self._outbox.get()
            if self.is_up:
                await self._try(self._layer.group_send(f"table.{news.code}", self._message(msgspec.json.encode(news))))

    async def _repair(self) -> None:
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            await self._try(self._layer.send(self._channel, self._message(b"")))
            for code in self._wanted ^ self._joined:
                if self.is_up:
                    await (self._subscribe(code) if code in self._wanted else self._unsubscribe(code))

    async def _subscribe(self, code: str) -> None:
        if code not in self._joined and await self._try(self._layer.group_add(f"table.{code}", self._channel)):
            self._joined.add(code)

    async def _unsubscribe(self, code: str) -> None:
        self._joined.discard(code)
        await self._try(self._layer.group_discard(f"table.{code}", self._channel))

    def _message(self, news: bytes) -> dict[str, object]:
        return {"type": "table.news", "from": self._process, "news": news}

    async def _try(self, call: Awaitable[object]) -> bool:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await call
        except (RedisError, OSError):  # a timeout is an OSError
            is_up = False
        else:
            is_up = True
        if is_up != self.is_up:
            self.is_up = is_up
            logger.warning("Redis is back" if self.is_up else "Redis is away; tables are kept in step by polling")
        return self.is_up
