"""A table that has sockets in this process: its cached value, and who is listening."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Container
from typing import Protocol

from rooms.table.clock import Clock
from rooms.table.messages import CloseCode, Pace, Pong, frame
from rooms.table.snapshots import snapshot
from rooms.table.state import Table

GALLERY = -1
"""Onlookers are counted as the sockets of this chair. Staff are not counted."""
_ONLOOKERS_A_TURN = 4
_GALLERY_REST_SECONDS = 0.1


class Listener(Protocol):
    key: str | None
    """The digest of a player's key, an onlooker's token, or None for staff."""
    chair: int | None
    """`GALLERY` for an onlooker, and None for staff."""

    async def deliver(self, text: str) -> None: ...

    async def dismiss(self, code: CloseCode) -> None: ...


class LiveTable:
    __slots__ = (
        "_gallery",
        "_up_since",
        "elsewhere",
        "holds",
        "listeners",
        "onlookers",
        "pace",
        "preparing",
        "stalled",
        "table",
        "thinking",
        "writing",
    )

    def __init__(self, table: Table, up_since: Callable[[], float]) -> None:
        self.table = table
        self.listeners: list[Listener] = []
        self.holds = 0
        """Listeners, and sockets on their way to becoming one."""
        self.elsewhere: Counter[int] = Counter()
        """Sockets by chair in other processes."""
        self.onlookers = 0
        """As last shown. The hub updates it every two seconds, so that a crowd's arrival costs one snapshot."""
        self.writing = asyncio.Lock()
        self.pace: Pace = "normal"
        self.thinking: asyncio.Task[None] | None = None
        self.stalled = self.preparing = False
        """Whether the players have been told that the computer is late, and that it is still being compiled."""
        self._up_since = up_since
        self._gallery: asyncio.Task[None] | None = None

    def clock(self) -> Clock:
        return Clock(time.time(), self._up_since())

    def pong(self, paused: bool) -> str:
        return frame(Pong(self.table.revision, paused, self.stalled, self.preparing))

    def sockets_here(self, chair: int) -> int:
        return sum(listener.chair == chair for listener in self.listeners)

    def sockets(self, chair: int) -> int:
        return self.sockets_here(chair) + self.elsewhere[chair]

    def present(self) -> set[int]:
        chairs = {listener.chair for listener in self.listeners}.union(self.elsewhere)
        return {chair for chair in chairs if chair is not None and chair != GALLERY}

    async def show(self, only: Listener | None = None) -> None:
        """Sends listeners their snapshots. Onlookers get theirs afterwards, so that no player waits for them."""
        table, present = self.table, self.present()
        frames: dict[int | None, str] = {}
        for listener in (only,) if only else tuple(self.listeners):
            chair = None if listener.chair == GALLERY else listener.chair
            if listener.chair == GALLERY and not only:
                self._gallery = self._gallery or asyncio.create_task(self._show_gallery())
            elif await self._stays(listener, table):
                if chair not in frames:
                    frames[chair] = self._frame(table, chair, present)
                await listener.deliver(frames[chair])

    async def tell_players(self, text: str, chairs: Container[int] | None = None) -> None:
        for listener in tuple(self.listeners):
            is_for_it = listener.chair not in (None, GALLERY) and (chairs is None or listener.chair in chairs)
            if is_for_it and self.table.chair_of(listener.key or "") == listener.chair:
                await listener.deliver(text)

    async def dismiss_all(self, code: CloseCode) -> None:
        for listener in tuple(self.listeners):
            await listener.dismiss(code)

    def _frame(self, table: Table, chair: int | None, present: set[int]) -> str:
        return frame(snapshot(table, chair, present, self.onlookers, self.clock() if table.setup.clock else None))

    async def _show_gallery(self) -> None:
        """A few at a time. Changes that come meanwhile share the next round."""
        shown = None
        try:
            while shown != (now := (self.table.revision, self.present(), self.onlookers)):
                shown, table = now, self.table
                text = self._frame(table, None, self.present())
                for count, listener in enumerate([each for each in self.listeners if each.chair == GALLERY]):
                    if count % _ONLOOKERS_A_TURN == 0:
                        await asyncio.sleep(0)
                    if await self._stays(listener, table):
                        await listener.deliver(text)
                await asyncio.sleep(_GALLERY_REST_SECONDS)
        finally:
            self._gallery = None

    @staticmethod
    async def _stays(listener: Listener, table: Table) -> bool:
        """Sends away one whose key or token no longer works. A player who has changed chairs is told to come back."""
        if listener.chair is None:
            return True
        place = GALLERY if listener.key == table.watch_token else table.chair_of(listener.key or "")
        if place != listener.chair:
            await listener.dismiss(CloseCode.NOT_SEATED if place is None else CloseCode.COME_BACK)
        return place == listener.chair
