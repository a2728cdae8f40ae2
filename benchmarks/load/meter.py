"""Measures the CPU of several kinds of work in alternating slices, so that the machine's moods fall on all alike."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from benchmarks.rig.link import Link

_SLICE_PATIENCE_SECONDS = 120


class Playable(Protocol):
    async def play(self, moves: int) -> int:
        """Makes that many moves, each once the last has been seen, and says how many it made."""


class Echoes:
    """One socket to the yardstick. Its move is a message the size of a real one, there and back."""

    def __init__(self, url: str) -> None:
        self._inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.link = Link(f"{url}/echo", on_message=self._inbox.put_nowait)

    async def play(self, moves: int) -> int:
        await self.link.opened()
        for _ in range(moves):
            self.link.send(b'{"type":"move","hand":1,"number":17,"move":"3H"}')
            await self._inbox.get()
        return moves


@dataclass
class Work:
    """In a slice, all the tables play at once, and each makes `moves` moves."""

    tables: Sequence[Playable]
    moves: int
    cpu: Callable[[], float]
    other_cpu: Callable[[], float] = lambda: 0
    """What is reported beside the figure and is not part of it."""
    made: int = 0
    seconds: float = 0
    other_seconds: float = 0
    elapsed: float = 0

    @property
    def ms(self) -> float:
        return 1000 * self.seconds / self.made

    @property
    def other_ms(self) -> float:
        return 1000 * self.other_seconds / self.made

    async def play(self) -> int:
        async with asyncio.timeout(_SLICE_PATIENCE_SECONDS):
            return sum(await asyncio.gather(*(table.play(self.moves) for table in self.tables)))

    async def measure(self) -> None:
        other, cpu, started = self.other_cpu(), self.cpu(), time.monotonic()
        self.made += await self.play()
        self.elapsed += time.monotonic() - started
        self.seconds += self.cpu() - cpu
        self.other_seconds += self.other_cpu() - other


async def interleave(works: Sequence[Work], rounds: int, warm_ups: int = 1) -> None:
    """The order reverses with each round, which cancels a steady drift."""
    for work in [*works] * warm_ups:
        await work.play()
    for number in range(rounds):
        for work in works[:: -1 if number % 2 else 1]:
            await work.measure()
