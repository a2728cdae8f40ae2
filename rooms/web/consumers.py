"""A table's socket."""

import asyncio
import contextlib
import itertools
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, assert_never

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from game.rules.errors import RefusalError
from rooms import metrics, rate_limits
from rooms.live.hub import hub
from rooms.live.live_table import GALLERY, LiveTable
from rooms.storage import database, presence
from rooms.storage.database import DatabaseAwayError
from rooms.table import messages
from rooms.table.changes import Change
from rooms.table.decisions import checks, consent, phrases, play, seating
from rooms.table.messages import CloseCode
from rooms.table.state import Table
from rooms.web import access, cookies, ice_servers

_MESSAGES_A_TURN = 2
"""A socket with a backlog lets the others have the event loop after this many."""


class TableConsumer(AsyncWebsocketConsumer):
    """Sends a table's snapshots and answers its heartbeat. A subclass says who may connect, and what they may do.

    It has no channel of its own: the hub has one for the whole process.
    """

    key: str | None = None
    chair: int | None = None
    live: LiveTable
    is_open = False

    async def authorise(self) -> Table | None:
        """The table to follow, with `key` and `chair` set for a player, or None to turn the socket away."""
        raise NotImplementedError

    async def attend(self, has_arrived: bool) -> None:
        """Called whenever the socket shows that someone is there: on arriving, and with each heartbeat."""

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
                await self.attend(has_arrived=True)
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
        await self.attend(has_arrived=False)
        if ping.revision < self.live.table.revision:
            await self.live.show(only=self)
        await self.deliver(self.live.pong(hub().paused))

    async def _refuse(self, refusal: RefusalError, request: messages.Request | None = None) -> None:
        metrics.refusals.labels(refusal.code).inc()
        await self.deliver(messages.frame(messages.refused(refusal, request)))


class OnlookerConsumer(TableConsumer):
    async def authorise(self) -> Table | None:
        scope: Any = self.scope
        self.key, self.chair = scope["url_route"]["kwargs"]["token"], GALLERY
        return await access.watched(self.key or "")


class PlayerConsumer(TableConsumer):
    _phrases: rate_limits.Bucket

    async def authorise(self) -> Table | None:
        scope: Any = self.scope
        offered = scope["cookies"]
        if not any(cookies.token_in(offered, name) for name in cookies.TABLE_COOKIES):
            return None
        table = await hub().find(scope["url_route"]["kwargs"]["code"])
        self.key = cookies.key_for(table, offered) if table else None
        self.chair = table.chair_of(self.key) if table and self.key else None
        self._phrases = rate_limits.Bucket(rate=0.5, burst=5)
        return None if self.chair is None else table

    async def attend(self, has_arrived: bool) -> None:
        """Under a clock, a heartbeat does not show that the player is paying attention."""
        player = None if self.chair is None else self.live.table.players[self.chair]
        if player and player.level and (has_arrived or not self.live.table.setup.clock):
            await self._submit(seating.come_back)
        if player and player.missed:
            await self._submit(phrases.hear)

    async def act(self, request: messages.Request) -> None:
        chair = checks.chair_of(self.live.table, self.key)
        match request:
            case messages.Move():
                with metrics.moves.time():
                    await self._submit(await self._decision(request))
            case messages.AskAway():
                seconds = await database.run(presence.absences, self.live.table)
                gone = [messages.Absence(each, int(seconds[each])) for each in seconds.keys() - self.live.present()]
                await self.deliver(messages.frame(messages.Away(gone)))
            case messages.Say(phrase):
                if not self._phrases.spend():
                    raise RefusalError("too_fast", "wait a moment before the next phrase")
                await hub().tell_players(self.live, messages.Said(chair, phrase))
                if phrases.keep(self.live.table, chair, phrase, present := self.live.present()):
                    await self._submit(partial(phrases.keep, phrase=phrase, present=present))
            case messages.SetPace(pace):
                self.live.pace = pace
            case messages.Voice():
                self._check_voice()
                await self.deliver(messages.frame(ice_servers.ice_for(self.live.table, chair)))
            case messages.Signal(call, data, to):
                self._check_voice()
                peers = tuple(each for each, _ in self.live.table.people() if each != chair and to in (each, None))
                await hub().tell_players(self.live, messages.Signalled(chair, call, data), peers)
            case messages.Ping():
                pass
            case _:
                await self._submit(await self._decision(request))

    async def _decision(self, request: messages.Action) -> Callable[[Table, int], Sequence[Change]]:
        match request:
            case messages.Move():
                return partial(play.move, request=request)
            case messages.Cut():
                return partial(play.cut, request=request)
            case messages.TakeBack():
                return partial(play.take_back, request=request)
            case messages.Next():
                return partial(play.ready, request=request, present=self.live.present())
            case messages.Abandon():
                return partial(play.abandon, request=request, away=await self._long_gone())
            case messages.Claim():
                return partial(play.claim, request=request, clock=self.live.clock())
            case messages.Back():
                return seating.come_back
            case messages.Unwatch():
                return partial(seating.unwatch, request=request)
            case messages.Resign():
                return partial(consent.resign, request=request)
            case messages.Leave():
                return partial(consent.leave, request=request)
            case messages.Rematch():
                return partial(consent.rematch, request=request)
            case messages.Agree():
                return partial(consent.agree, request=request, present=self.live.present())
            case messages.Chair():
                return partial(seating.change_chair, request=request)
            case messages.Computer():
                return partial(seating.seat_computer, request=request, away=await self._long_gone())
            case messages.Admit():
                return partial(seating.answer, request=request, away=await self._long_gone())
            case _:
                assert_never(request)

    async def _submit(self, decide: Callable[[Table, int], Sequence[Change]]) -> None:
        known = self.live.table
        table = await hub().submit(known, lambda table: decide(table, checks.still_in(table, self.key, self.chair)))
        if table.revision == known.revision:
            await self.live.show(only=self)

    async def _long_gone(self) -> set[int]:
        return set(await database.run(presence.long_gone, self.live.table)) - self.live.present()

    def _check_voice(self) -> None:
        if not self.live.table.setup.voice or self.live.table.closed:
            raise RefusalError("no_voice", "this table has no voice")
