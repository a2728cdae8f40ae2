"""A table's socket."""

import asyncio
import contextlib
import itertools
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, assert_never

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from game.rules.errors import RefusalError
from rooms import metrics, rate_limits
from rooms.live.hub import hub
from rooms.live.live_table import Live
from rooms.storage import database, presence
from rooms.storage.database import DatabaseAwayError
from rooms.table import decisions, messages
from rooms.table.changes import Change
from rooms.table.messages import CloseCode
from rooms.table.state import Table
from rooms.web import cookies, ice_servers

R = TypeVar("R", bound=messages.Message)

_MESSAGES_A_TURN = 2
"""A socket with a backlog lets the others have the event loop after this many."""


class TableConsumer(AsyncWebsocketConsumer):
    """Sends a table's snapshots and answers its heartbeat. A subclass says who may connect, and what they may do.

    It has no channel of its own: the hub has one for the whole process.
    """

    key: str | None = None
    chair: int | None = None
    live: Live
    is_open = False

    async def authorise(self) -> Table | None:
        """The table to follow, with `key` and `chair` set for a player, or None to turn the socket away."""
        raise NotImplementedError

    async def act(self, request: messages.Request) -> None:
        raise RefusalError("not_seated", "no seat at this table is yours")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop makes a task for every message, and visits the one thread that the process shares."""
        self.scope, self.base_send = scope, send
        # `disconnect` would be skipped after an exception or a cancellation, so leaving the table hangs on this.
        async with contextlib.AsyncExitStack() as self._leaving:
            for count in itertools.count(1):
                message = await receive()
                if message["type"] == "websocket.disconnect":
                    return
                await getattr(self, get_handler_name(message))(message)
                if count % _MESSAGES_A_TURN == 0:
                    await asyncio.sleep(0)

    async def connect(self) -> None:
        # A browser cannot see why a handshake failed, so the reason is given as a close code.
        await self.accept()
        self.is_open = True
        self._messages = rate_limits.message_bucket()
        try:
            if table := await self.authorise():
                self.live = await self._leaving.enter_async_context(hub().listening(table, self))
            else:
                await self.dismiss(CloseCode.NOT_SEATED)
        except RefusalError as refusal:
            await self._refuse(refusal)
            await self.dismiss(CloseCode.COME_BACK if isinstance(refusal, DatabaseAwayError) else CloseCode.OVER_LIMIT)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_open:
            return
        if not self._messages.spend():
            await self._refuse(rate_limits.too_fast())
            await self.dismiss(CloseCode.OVER_LIMIT)
            return
        request = None
        try:
            request = messages.parse(text_data)
            await (self._pong(request) if isinstance(request, messages.Ping) else self.act(request))
        except RefusalError as refusal:
            await self._refuse(refusal, request)

    async def deliver(self, text: str) -> None:
        if self.is_open:
            try:
                await self.send(text)
            except Exception:  # servers differ in what a closing socket raises, and it must not stop the other seats
                self.is_open = False

    async def dismiss(self, code: CloseCode) -> None:
        if self.is_open:
            self.is_open = False
            await self.close(int(code))

    async def _pong(self, ping: messages.Ping) -> None:
        if ping.revision < self.live.table.revision:
            await self.live.show(only=self)
        await self.deliver(messages.frame(messages.Pong(self.live.table.revision, hub().paused)))

    async def _refuse(self, refusal: RefusalError, request: messages.Request | None = None) -> None:
        metrics.refusals.labels(refusal.code).inc()
        await self.deliver(messages.frame(messages.refused(refusal, request)))


class PlayerConsumer(TableConsumer):
    _phrases: rate_limits.Bucket

    async def authorise(self) -> Table | None:
        scope: Any = self.scope
        offered = scope["cookies"]
        if not any(cookies.token_in(offered, name) for name in (cookies.SEAT_COOKIE, cookies.VISIT_COOKIE)):
            return None
        table = await hub().find(scope["url_route"]["kwargs"]["code"])
        self.key = cookies.key_for(table, offered) if table else None
        self.chair = table.chair_of(self.key) if table and self.key else None
        self._phrases = rate_limits.Bucket(rate=0.5, burst=5)
        return None if self.chair is None else table

    async def act(self, request: messages.Request) -> None:
        chair = decisions.chair_of(self.live.table, self.key)
        match request:
            case messages.Move():
                with metrics.moves.time():
                    await self._submit(decisions.move, request)
            case messages.Cut():
                await self._submit(decisions.cut, request)
            case messages.Next():
                await self._submit(decisions.ready, request)
            case messages.Resign():
                await self._submit(decisions.resign, request)
            case messages.Admit():
                await self._submit(partial(decisions.answer, away=await self._away_chair()), request)
            case messages.Say(phrase):
                if not self._phrases.spend():
                    raise RefusalError("too_fast", "wait a moment before the next phrase")
                await hub().tell_players(self.live, messages.Said(chair, phrase))
            case messages.SetPace(pace):
                self.live.pace = pace
            case messages.Voice():
                self._check_voice()
                await self.deliver(messages.frame(ice_servers.ice_for(self.live.table, chair)))
            case messages.Signal(call, data):
                self._check_voice()
                await hub().tell_players(self.live, messages.Signalled(chair, call, data), but=chair)
            case messages.Ping():
                pass
            case _:
                assert_never(request)

    async def _submit(self, decide: Callable[[Table, int, R], Sequence[Change]], request: R) -> None:
        known = self.live.table
        # The chair is looked up again with each attempt, in case it has just been given to someone else.
        table = await hub().submit(known, lambda table: decide(table, decisions.chair_of(table, self.key), request))
        if table.revision == known.revision:
            await self.live.show(only=self)

    async def _away_chair(self) -> int | None:
        chair = await database.run(presence.recoverable_chair, self.live.table)
        return None if chair in self.live.present() else chair

    def _check_voice(self) -> None:
        if not self.live.table.setup.voice or self.live.table.closed:
            raise RefusalError("no_voice", "this table has no voice")
