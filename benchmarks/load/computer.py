"""How long people wait for the computer and the coach when there is a crowd."""

import asyncio
import random
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.load.latency import AS_SHIPPED, MOVE_EVERY_SECONDS, Timings, rooms_in_mid_hand
from benchmarks.load.report import Row, Sizes, percentile_ms
from benchmarks.rig.site import COMPILE_CACHE, Site, running
from benchmarks.rig.tables import GAMES_FOR_TWO, Lobby, Table
from tests.support.server import ROOT


def computer(sizes: Sizes) -> Iterator[Row]:
    count, seconds, timings = sizes.count(200), sizes.seconds(30), Timings()
    waits: list[float] = []

    async def keep_playing(table: Table) -> None:
        await asyncio.sleep(random.Random(table.code).uniform(0, min(seconds, MOVE_EVERY_SECONDS)))
        while True:
            await table.move()
            started = time.perf_counter()
            try:
                await table.turn()
            finally:
                waits.append(time.perf_counter() - started)
            await asyncio.sleep(MOVE_EVERY_SECONDS)

    async def measure(site: Site) -> list[Table]:
        with Lobby(site.urls) as lobby:
            rooms = await rooms_in_mid_hand(lobby, count)
            await (await lobby.open_one(level="master")).play(1)  # the worker is up before the clock starts
            playing = [asyncio.create_task(keep_playing(table)) for table in await lobby.open(count, level="master")]
            await timings.take(rooms, seconds, MOVE_EVERY_SECONDS)
            for task in playing:
                task.cancel()
            await asyncio.wait(playing)
            return lobby.tables

    _compile_master()
    with running(sizes.set_up, **AS_SHIPPED) as site:
        timings.check(site, asyncio.run(measure(site)))
    figures = {"master_tables": count, "beside_master_p99_ms": timings.p99, "beside_master_lost": timings.lost}
    yield timings.row(f"{count} rooms beside {count} computer tables at master", figures)
    median, p99 = percentile_ms(waits, 0.5), percentile_ms(waits, 0.99)
    result = f"p99 {p99 / 1000:.1f} s (median {median / 1000:.1f})"
    yield Row("A player's wait for their turn at those tables, with the beat", result, {"master_wait_p99_ms": p99})


def _compile_master() -> None:
    program = f"from bot.engine.levels import warm_up; warm_up({GAMES_FOR_TWO}, ['master'])"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, env=COMPILE_CACHE, check=True, timeout=900)


SECTIONS = (computer,)
