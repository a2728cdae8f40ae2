"""Waiting for strangers: joining the queue, the socket that holds one's place, and being called to the table."""

import asyncio
import contextlib
import secrets
from collections import Counter
from collections.abc import Iterator
from typing import Any

from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.rules import GAMES
from rooms import rate_limits
from rooms.live.hub import hub
from rooms.storage import database, tickets
from rooms.storage.database import DatabaseAwayError
from rooms.table.messages import CloseCode
from rooms.web import access, cookies, forms
from rooms.web.errors import ProblemError, private

LONG_CLOCK = 3
"""How many times the usual clock a player gets by asking for more time."""
_RENEW_SECONDS = 1
_MOST_UNANSWERED = 2
_SOCKETS_A_TICKET = 8
"""In one process. Each writes to the database every second."""
_sockets_opened = rate_limits.Limit("queue-sockets", 300)
_sockets_open: Counter[str] = Counter()


@require_http_methods(["GET", "HEAD", "POST"])
@private
async def page(request: HttpRequest) -> HttpResponse:
    if not settings.QUEUE_IS_ON:
        raise ProblemError(404, gettext("No queue here"), gettext("This site does not seat strangers together."))
    if request.method == "POST":
        return await _join(request)
    ticket = await database.run(tickets.find, _key(request.COOKIES))
    if ticket is None:
        return redirect("home")
    return render(request, "seats/queue.html", {"game": GAMES[ticket.game], "clock": ticket.clock})


@require_POST
@private
async def leave(request: HttpRequest) -> HttpResponse:
    await database.run(tickets.leave, _key(request.COOKIES))
    return redirect("home")


@require_safe
@private
async def go_to_table(request: HttpRequest) -> HttpResponse:
    """The ticket stays, so that this can be asked again if its answer is lost."""
    ticket = await database.run(tickets.find, _key(request.COOKIES))
    if ticket is None or not ticket.code:
        return redirect("queue")
    response = redirect("table", ticket.code)
    cookies.give_seat(request, response, ticket.code, _seat_token(request.COOKIES[cookies.QUEUE_COOKIE], ticket.salt))
    return response


async def waiting(request: HttpRequest) -> dict[str, int]:
    """How many others are waiting for each game. The home page goes without this sooner than fail."""
    with contextlib.suppress(DatabaseAwayError):
        if settings.QUEUE_IS_ON:
            return await database.run(tickets.waiting_by_game, _key(request.COOKIES))
    return {}


class QueueConsumer(AsyncJsonWebsocketConsumer):
    """Holds a ticket's place, and says each second how it stands. The message `computers` takes up that offer.

    The browser answers each message, so a phone that has gone without closing its socket is soon passed over.
    """

    channel_layer_alias = "none"  # it needs no channel
    _task: asyncio.Task[None] | None = None
    _takes_computers = False
    _unanswered = 0

    async def connect(self) -> None:
        self._has_left, self._messages = asyncio.Event(), rate_limits.message_bucket()
        await self.accept()
        scope: Any = self.scope
        self._task = asyncio.create_task(self._attend(_key(scope["cookies"])))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **_: Any) -> None:
        if self._messages.spend():
            self._unanswered = 0
            self._takes_computers |= "computers" in (text_data or "")
        else:
            await self._dismiss(CloseCode.OVER_LIMIT)

    async def disconnect(self, code: int) -> None:
        self._has_left.set()
        if self._task:
            await self._task

    async def _attend(self, key: str) -> None:
        """Only a real ticket is counted, or made-up cookies could fill the counters."""
        ending = CloseCode.COME_BACK
        with contextlib.suppress(DatabaseAwayError):
            if not key or not settings.QUEUE_IS_ON or not await database.run(tickets.find, key):
                ending = CloseCode.NOT_SEATED
            elif not await _sockets_opened.spend(key) or _sockets_open[key] >= _SOCKETS_A_TICKET:
                ending = CloseCode.OVER_LIMIT
            else:
                with _counted(key):
                    ending = await self._wait(key)
        await self._dismiss(ending)

    async def _wait(self, key: str) -> CloseCode:
        socket = secrets.token_hex(8)
        while not self._has_left.is_set() and not hub().stopping and self._unanswered <= _MOST_UNANSWERED:
            standing = await database.run(tickets.renew, key, socket, self._takes_computers)
            if standing is None:
                return CloseCode.NOT_SEATED
            if not self._has_left.is_set():
                self._unanswered += 1
                await self.send_json({"type": "queue", **standing._asdict()})
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._has_left.wait(), _RENEW_SECONDS)
        await database.run(tickets.step_away, key, socket)
        return CloseCode.COME_BACK

    async def _dismiss(self, code: CloseCode) -> None:
        if not self._has_left.is_set():
            self._has_left.set()
            await self.close(int(code))


@contextlib.contextmanager
def _counted(key: str) -> Iterator[None]:
    _sockets_open[key] += 1
    try:
        yield
    finally:
        _sockets_open[key] -= 1
        if not _sockets_open[key]:
            del _sockets_open[key]


async def _join(request: HttpRequest) -> HttpResponse:
    game = forms.read_game(request.POST)
    clock = settings.TURN_SECONDS * (LONG_CLOCK if forms.switch(request.POST, "long_clock") else 1)
    await access.count_new_table(request)
    token, salt = cookies.token_in(request.COOKIES, cookies.QUEUE_COOKIE) or cookies.new_token(), cookies.new_token()
    seat_key = cookies.digest(_seat_token(token, salt))
    await database.run(tickets.join, cookies.digest(token), salt, seat_key, game.name, clock)
    response = redirect("queue")
    cookies.give_for_session(request, response, cookies.QUEUE_COOKIE, token)
    return response


def _key(offered: dict[str, str]) -> str:
    token = cookies.token_in(offered, cookies.QUEUE_COOKIE)
    return cookies.digest(token) if token else ""


def _seat_token(token: str, salt: str) -> str:
    """Another for each table, and the database alone cannot make it."""
    return cookies.digest(f"{token} {salt}")[: len(token)]
