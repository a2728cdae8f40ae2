"""What a large store of tables costs: beside moves, when it expires, and to back up and restore."""

import asyncio
import contextlib
import time
from collections.abc import Iterator

from benchmarks.load import cost
from benchmarks.load.copies import copy_table
from benchmarks.load.latency import AS_SHIPPED, MOVE_EVERY_SECONDS, Timings, rooms_in_mid_hand
from benchmarks.load.report import Row, Sizes, ratio
from benchmarks.rig.site import Site, running
from benchmarks.rig.tables import Lobby, Table

_TABLES = 100_000
_RESTORE_OVER_BACKUP = 4
_PATIENCE_SECONDS = 900
_PAST_EXPIRY_SECONDS = 31 * 24 * 60 * 60


async def _one_hand(site: Site) -> str:
    with Lobby(site.urls) as lobby:
        table = await lobby.open_one()
        await table.play(40)
        return table.code


@contextlib.contextmanager
def _stopped_and_full(count: int) -> Iterator[Site]:
    with running("embedded") as site:
        code = asyncio.run(_one_hand(site))
        site.servers[0].stop()
        copy_table(site.servers[0], code, count - 1)
        yield site


def stored(sizes: Sizes) -> Iterator[Row]:
    count = sizes.count(_TABLES)
    with running("embedded") as empty, _stopped_and_full(count) as full:
        full.servers[0].start()
        after, before = asyncio.run(cost.moves_side_by_side(full, empty, sizes))
    yield cost.growth_row(f"CPU for a move with {count:,} stored tables over none", "growth_stored", after, before, 1.2)


def expiry(sizes: Sizes) -> Iterator[Row]:
    count, timings = sizes.count(_TABLES), Timings()

    async def measure(site: Site) -> tuple[list[Table], float]:
        server, code = site.servers[0], await _one_hand(site)
        with Lobby(site.urls) as lobby:
            rooms = await rooms_in_mid_hand(lobby, sizes.count(200))
            server.stop()
            await asyncio.to_thread(copy_table, server, code, count, age=_PAST_EXPIRY_SECONDS)
            server.env |= AS_SHIPPED
            await asyncio.to_thread(server.start)
            started = time.monotonic()
            await asyncio.gather(*(room.play(1) for room in rooms))
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while not timings.seconds or server.sql("SELECT 1 FROM game_log LIMIT 1 OFFSET ?", len(rooms) + 1):
                    await timings.take(rooms, sizes.seconds(2 * MOVE_EVERY_SECONDS), MOVE_EVERY_SECONDS)
            return rooms, time.monotonic() - started

    with running("embedded") as site:
        rooms, seconds = asyncio.run(measure(site))
        timings.check(site, rooms)
    measured = f"{len(rooms)} rooms while {count:,} tables expire, which takes {seconds:.0f} s"
    yield timings.row(measured, {"expiry_p99_ms": timings.p99, "expiry_seconds": seconds, "expiry_lost": timings.lost})


def restore(sizes: Sizes) -> Iterator[Row]:
    count, seconds = sizes.count(_TABLES), []
    with _stopped_and_full(count) as site:
        server = site.servers[0]
        for command, folder in (("backup", server.data_dir), ("restore", server.folder / "restored")):
            started = time.perf_counter()
            done = server.manage(command, "backup.gz", SPIZZICHINO_DATA_DIR=str(folder))
            seconds.append(time.perf_counter() - started)
            if done.returncode:
                raise RuntimeError(done.stderr)
    backup, restoring = seconds
    times = ratio(restoring, backup)
    yield Row(
        f"Restoring {count:,} tables over backing them up",
        f"{times:.1f}x ({restoring:.0f} s over {backup:.0f} s)",
        {"restore_vs_backup": times},
        f"at most {_RESTORE_OVER_BACKUP}x",
        times <= _RESTORE_OVER_BACKUP,
    )
