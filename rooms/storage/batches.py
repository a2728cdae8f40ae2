"""Work that arrives while the database is busy with the same kind, and shares its next visit."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from rooms.storage import database

T = TypeVar("T")


class Batches(Generic[T]):
    def __init__(self, work: Callable[[list[T]], Awaitable[None]], linger: float = 0) -> None:
        """While batches are being shared, each waits `linger` seconds for more. A quiet server never does."""
        self._work, self._linger = work, linger
        self._was_shared = False
        self._waiting: list[T] = []
        self._next: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()

    async def join(self, item: T) -> None:
        """Returns once the work has been done on a batch that holds this item, and raises what that raised."""
        if self._next is None:
            self._waiting = []
            self._next = asyncio.create_task(self._run(self._waiting))
            self._next.add_done_callback(database.hear_out)
        self._waiting.append(item)
        await asyncio.shield(self._next)  # one player's leaving must not cancel the others' work

    async def _run(self, items: list[T]) -> None:
        async with self._turn:
            if self._was_shared:
                await asyncio.sleep(self._linger)
            self._next, self._was_shared = None, len(items) > 1
            await self._work(items)
