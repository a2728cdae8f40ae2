"""A table that has sockets in this process: its cached value, and who is listening."""

import asyncio
from collections import Counter
from collections.abc import Container
from typing import Protocol

from rooms.table.messages import CloseCode, Pace, Pong, frame
from rooms.table.snapshots import snapshot
from rooms.table.state import Table


class Listener(Protocol):
    key: str | None
    chair: int | None
    """Both are None for an onlooker."""

    async def deliver(self, text: str) -> None: ...

    async def dismiss(self, code: CloseCode) -> None: ...


class Live:
    __slots__ = ("elsewhere", "holds", "listeners", "pace", "stalled", "table", "thinking")

    def __init__(self, table: Table) -> None:
        self.table = table
        self.listeners: list[Listener] = []
        self.holds = 0
        """Listeners, and sockets on their way to becoming one."""
        self.elsewhere: Counter[int] = Counter()
        """Sockets by chair in other processes."""
        self.pace: Pace = "normal"
        self.thinking: asyncio.Task[None] | None = None
        self.stalled = False
        """Whether the players have been told that the computer is late."""

    def pong(self, paused: bool) -> str:
        return frame(Pong(self.table.revision, paused, self.stalled))

    def sockets_here(self, chair: int) -> int:
        return sum(listener.chair == chair for listener in self.listeners)

    def present(self) -> set[int]:
        return {listener.chair for listener in self.listeners if listener.chair is not None}.union(self.elsewhere)

    async def show(self, only: Listener | None = None) -> None:
        """Sends listeners their snapshots. One whose key no longer holds its chair is sent away, or to its new one."""
        table, present = self.table, self.present()
        frames: dict[int | None, str] = {}
        for listener in (only,) if only else tuple(self.listeners):
            chair = listener.chair
            if not self._belongs(listener, table):
                has_moved = table.chair_of(listener.key or "") is not None
                await listener.dismiss(CloseCode.COME_BACK if has_moved else CloseCode.NOT_SEATED)
                continue
            if chair not in frames:
                frames[chair] = frame(snapshot(table, chair, present))
            await listener.deliver(frames[chair])

    async def tell_players(self, text: str, chairs: Container[int] | None = None) -> None:
        for listener in tuple(self.listeners):
            is_for_it = listener.chair is not None and (chairs is None or listener.chair in chairs)
            if is_for_it and self._belongs(listener, self.table):
                await listener.deliver(text)

    async def dismiss_all(self, code: CloseCode) -> None:
        for listener in tuple(self.listeners):
            await listener.dismiss(code)

    @staticmethod
    def _belongs(listener: Listener, table: Table) -> bool:
        return listener.chair is None or table.chair_of(listener.key or "") == listener.chair
