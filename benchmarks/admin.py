"""The admin's list with few and with many stored tables, and what it costs play: `python -m benchmarks.admin`."""

import asyncio
import statistics
import time
from typing import Any

from benchmarks.rig import command, site
from benchmarks.rig.tables import Lobby, Table
from tests.support.staff import PASSWORD, TABLES, Staff, add_user

LIVE_TABLES = 50
MOVES_A_TABLE = 80
STORED_TABLES = 100_000
REPEATS = 15
MOVES_TIMED = 300
QUERIES = {"live": "", "all stored": "?activity=all", "search": "?q=bruno"}

# The list reads the logs of one page only, so the older tables need none.
_FILL = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
INSERT INTO rooms_listing (id, code, game, is_room, voice, visit, names, status, active_at)
SELECT -i, 'old-' || i, 'scopa', 1, 0, '', 'Carla, Dario', 'playing', ? - i * 20 FROM n
"""


def fetch(staff: Any, query: str = "") -> float:
    start = time.perf_counter()
    assert staff.get(TABLES + query).status == 200
    return time.perf_counter() - start


async def list_times(staff: Any) -> dict[str, float]:
    return {
        name: statistics.median([await asyncio.to_thread(fetch, staff, query) for _ in range(REPEATS)])
        for name, query in QUERIES.items()
    }


async def moves_during(table: Table, work: "asyncio.Future[Any]") -> list[float]:
    times = []
    while not work.done():
        times.append(await table.move())
    await work
    return times


def report(name: str, times: list[float], alone: list[float]) -> None:
    median = statistics.median(times)
    ratio = median / statistics.median(alone)
    print(f"a move, {name}: median {median * 1000:.1f} ms ({ratio:.1f}x), slowest {max(times) * 1000:.0f} ms")


async def measure(server: Any) -> None:
    staff = Staff(server.url)
    staff.log_in(add_user(server, "view_listing"), PASSWORD)
    fetch(staff)
    with Lobby([server.url]) as lobby:
        tables = await lobby.open(LIVE_TABLES)
        for table in tables:
            await table.play(MOVES_A_TABLE)

        alone = [await tables[0].move() for _ in range(MOVES_TIMED)]
        cold = await moves_during(tables[0], asyncio.ensure_future(asyncio.to_thread(fetch, staff)))
        few = await list_times(staff)
        await asyncio.to_thread(server.sql, _FILL, STORED_TABLES, time.time() - 2 * 60 * 60)
        many = await list_times(staff)
        busy = await moves_during(tables[0], asyncio.ensure_future(list_times(staff)))

    for name in QUERIES:
        times = f"{few[name] * 1000:.0f} ms, and {many[name] * 1000:.0f} ms with {STORED_TABLES:,} more stored"
        print(f"the list, {name}: {times} ({many[name] / few[name]:.1f}x)")
    report("with no admin", alone, alone)
    report("while the list first loads", cold, alone)
    report("while the list is fetched without pause", busy, alone)


def main() -> bool:
    with site.running("embedded") as running:
        asyncio.run(measure(running.servers[0]))
        return not running.tracebacks()


if __name__ == "__main__":
    command.run(main)
