"""Opening tables through the public routes, and playing at them."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Self, TypeVar

from benchmarks.rig.player import Player, Snapshot
from game.rules import GAMES
from tests.support.client import Visitor

GAMES_FOR_TWO = [name for name, game in GAMES.items() if game.seats == 2]
GAMES_FOR_FOUR = [name for name, game in GAMES.items() if game.seats == 4]

T = TypeVar("T")
R = TypeVar("R")

PATIENCE_SECONDS = 60
_OPENED_AT_ONCE = 6
_GUESTS = ("Bruno", "Carla", "Dario")


def rotated(items: Sequence[T], by: int) -> list[T]:
    by %= len(items)
    return [*items[by:], *items[:by]]


def cookie_of(visitor: Visitor) -> str:
    return "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())


class Table:
    """The human players at one table. Neighbours start at different processes, if there are two."""

    def __init__(self, code: str, urls: Sequence[str], cookies: Sequence[str], seed: str) -> None:
        self.code = code
        self._waiting: list[tuple[Callable[[], object], asyncio.Future[None]]] = []
        sockets = [f"{url}/t/{code}/socket" for url in urls]
        self.players = [
            Player(rotated(sockets, chair), cookie, f"{seed} {chair}", self._changed)
            for chair, cookie in enumerate(cookies)
        ]

    @property
    def snapshot(self) -> Snapshot:
        assert self.players[0].snapshot is not None
        return self.players[0].snapshot

    @property
    def acknowledged(self) -> int:
        return sum(player.acknowledged for player in self.players)

    async def until(self, condition: Callable[[], object]) -> None:
        if not condition():
            self._waiting.append((condition, met := asyncio.get_running_loop().create_future()))
            await met

    async def turn(self) -> Player:
        """Waits out any count, deal and computer's move, for the player who is to move."""
        await self.until(self._is_ready)
        return next(player for player in self.players if player.may_move)

    async def move(self) -> float:
        """The seconds from sending a move until every other player sees it. A lone player times their own."""
        mover = await self.turn()
        others = [player for player in self.players if player is not mover] or [mover]
        revision, sent_at = mover.revision, time.perf_counter()
        mover.move()
        await self.until(lambda: all(other.revision > revision for other in others))
        return time.perf_counter() - sent_at

    async def play(self, moves: int) -> int:
        """Plays with no pause, and leaves the table ready for another move."""
        for _ in range(moves):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self.move()
                await self.turn()
        return moves

    def leave(self) -> None:
        for player in self.players:
            player.leave()

    def _is_ready(self) -> bool:
        return len({player.revision for player in self.players}) == 1 and any(p.may_move for p in self.players)

    def _changed(self) -> None:
        waiting, self._waiting = self._waiting, []
        for condition, met in waiting:
            if met.done():
                continue
            if condition():
                met.set_result(None)
            else:
                self._waiting.append((condition, met))


class Lobby(contextlib.AbstractContextManager["Lobby"]):
    """Opens tables, with the games for two in turn unless one is named. Everyone leaves when it closes."""

    def __init__(
        self, urls: Sequence[str], seed: int = 0, on_open: Callable[[Table], object] = lambda table: None
    ) -> None:
        """`on_open` is given each table before its players have heard anything."""
        self.tables: list[Table] = []
        self._urls, self._seed, self._on_open = list(urls), seed, on_open
        self._numbers = itertools.count()
        first = Visitor(urls[0])
        first.get("/")
        self._csrf_cookie = first.cookies  # shared, so that the home page is not rendered for every player

    async def open(self, count: int, **fields: object) -> list[Table]:
        """Rooms with a person in every chair, or computer tables if a `level` is given. They come back dealt.

        With `opponents`, which is a level, a room for four has two people as partners against two computers.
        """
        return await each(range(count), lambda _: self.open_one(**fields), _OPENED_AT_ONCE)

    async def open_one(self, **fields: object) -> Table:
        number = next(self._numbers)
        urls, fields = rotated(self._urls, number), {"game": GAMES_FOR_TWO[number % len(GAMES_FOR_TWO)]} | fields
        visitors = await asyncio.to_thread(self._seat, urls[0], fields)
        cookies = list(map(cookie_of, visitors))
        self.tables.append(table := Table(str(visitors[0].code), urls, cookies, f"{self._seed} {number}"))
        self._on_open(table)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await table.until(lambda: all(player.snapshot and player.snapshot.view for player in table.players))
        return table

    def dismiss(self, table: Table) -> None:
        table.leave()
        self.tables.remove(table)

    def _seat(self, url: str, fields: dict[str, object]) -> list[Visitor]:
        host, *guests = visitors = [Visitor(url) for _ in range(GAMES[str(fields["game"])].seats)]
        for visitor in visitors:
            visitor.cookies = dict(self._csrf_cookie)
        if "level" in fields:
            return [host.play_computer(**fields)]
        level = fields.pop("opponents", None)
        host.open_room(name="Anna", **fields)
        if level:
            guests = guests[:1]
            with contextlib.closing(host.connect()) as seat:
                for chair in (1, 3):
                    seat.send("computer", chair=chair, level=level)
                seat.until(lambda now: now["players"][3])
        for guest, name in zip(guests, _GUESTS, strict=False):
            guest.sit(host.code, name=name)
        return [host, *guests]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for table in self.tables:
            table.leave()


async def each(items: Iterable[T], work: Callable[[T], Awaitable[R]], at_once: int) -> list[R]:
    """The results, in the order that they came."""
    results, remaining = [], iter(items)

    async def worker() -> None:
        for item in remaining:
            results.append(await work(item))

    await asyncio.gather(*(worker() for _ in range(at_once)))
    return results
