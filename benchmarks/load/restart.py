"""How soon players have their tables back from a server that has just started and remembers nothing."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchmarks.load.copies import copy_table
from benchmarks.load.latency import AS_SHIPPED
from benchmarks.load.report import Row, Sizes, percentile_ms, ratio
from benchmarks.rig.site import Site, running
from benchmarks.rig.tables import GAMES_FOR_TWO, Lobby, Table
from tests.support.server import Server

_BACK_SECONDS = 15
_GROWTH = 1.5
_MOVES_IN = 20
_PATIENCE_SECONDS = 180


class _Room(NamedTuple):
    code: str
    cookies: list[str]


class _Return(NamedTuple):
    seconds: float
    start_up: float
    newcomer: float
    told_away: int
    megabytes: float


def restart(sizes: Sizes) -> Iterator[Row]:
    count, hands = sizes.count(1000, least=len(GAMES_FOR_TWO)), sizes.rounds(11)
    with running("embedded") as site:
        server = site.servers[0]
        young, old = (_copied(server, asyncio.run(_played(site, GAMES_FOR_TWO, each)), count) for each in (1, hands))
        server.env |= AS_SHIPPED
        short, long = (asyncio.run(_come_back(site, rooms)) for rooms in (young, old))
        server.sql("UPDATE rooms_checkpoint SET version = 'older'")
        upgraded = asyncio.run(_come_back(site, old))
    times = ratio(long.seconds, short.seconds)
    yield _return_row(f"A restart with {count:,} rooms in hand {hands}: all back", "restart", long)
    result = f"{times:.2f}x ({long.seconds:.1f} s over {short.seconds:.1f} s)"
    yield Row("That over rooms in hand 1", result, {"restart_ratio": times}, f"at most {_GROWTH}x", times <= _GROWTH)
    yield _return_row("The same after an upgrade that outdates the checkpoints", "upgrade", upgraded)


def cold_join(sizes: Sizes) -> Iterator[Row]:
    few, many, joins = sizes.count(50), sizes.count(500, least=4), sizes.rounds(30)

    async def measure(site: Site, *kinds: Sequence[_Room]) -> list[float]:
        seconds = []
        for room in (room for turn in zip(*kinds, strict=True) for room in turn):
            started = time.perf_counter()
            table = Table(room.code, site.urls, room.cookies[:1], room.code)
            await _seated([table])
            seconds.append(time.perf_counter() - started)
            table.leave()
        return [percentile_ms(seconds[kind :: len(kinds)], 0.5) for kind in range(len(kinds))]

    with running("embedded") as site:
        kinds = [_copied(site.servers[0], asyncio.run(_played(site, ["scopa"], each)), joins) for each in (few, many)]
        short, long = asyncio.run(measure(site, *kinds))
    times = ratio(long, short)
    result = f"{times:.2f}x (median {long:.1f} ms over {short:.1f} ms)"
    measured = f"A cold join to a room of {many} hands over one of {few}"
    yield Row(measured, result, {"cold_join_ratio": times}, f"at most {_GROWTH}x", times <= _GROWTH)


async def _played(site: Site, games: Sequence[str], hands: int) -> list[_Room]:
    """A room for each game, half way through that hand."""

    async def play(game: str) -> _Room:
        table = await lobby.open_one(game=game)
        while (table.snapshot.hand.number, table.snapshot.hand.moves) < (hands, _MOVES_IN):
            await table.play(1)
        return _Room(table.code, [player.cookie for player in table.players])

    with Lobby(site.urls) as lobby:
        return await asyncio.gather(*map(play, games))


def _copied(server: Server, rooms: Sequence[_Room], count: int) -> list[_Room]:
    server.stop()
    copies = [
        room._replace(code=code)
        for number, room in enumerate(rooms)
        for code in copy_table(server, room.code, len(range(number, count, len(rooms))))
    ]
    server.start()
    return copies


async def _come_back(site: Site, rooms: Sequence[_Room]) -> _Return:
    """Everyone connects in the instant that the server listens, and a newcomer arrives right behind them."""
    server = site.servers[0]
    server.kill()
    launched = time.perf_counter()
    server.start()
    started = time.perf_counter()
    tables = [Table(room.code, site.urls, room.cookies, room.code) for room in rooms]

    async def newcomer() -> float:
        arrived = time.perf_counter()
        with await asyncio.to_thread(Lobby, site.urls) as lobby:
            await lobby.open_one(level="beginner")
        return time.perf_counter() - arrived

    try:
        dealt = asyncio.create_task(newcomer())
        await _seated(tables)
        seconds = time.perf_counter() - started
        told = sum(player.is_told_of_pause for table in tables for player in table.players)
        return _Return(seconds, started - launched, await dealt, told, site.memory() / 1e6)
    finally:
        for table in tables:
            table.leave()


async def _seated(tables: Sequence[Table]) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        for table in tables:
            await table.until(lambda: all(player.snapshot for player in table.players))  # noqa: B023


def _return_row(measure: str, name: str, back: _Return) -> Row:
    result = (
        f"{back.seconds:.1f} s, after {back.start_up:.1f} s to start; a newcomer dealt in {back.newcomer:.1f} s; "
        f"{back.told_away} told that the database is away; {back.megabytes:.0f} MB"
    )
    holds = back.start_up + back.seconds <= _BACK_SECONDS and not back.told_away
    figures = {f"{name}_{field}": value for field, value in back._asdict().items()}
    return Row(measure, result, figures, f"within {_BACK_SECONDS} s", holds)
