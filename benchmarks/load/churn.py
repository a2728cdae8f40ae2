"""Whether tables that have come and gone leave anything behind in the server's memory."""

import asyncio
from collections.abc import Iterator
from functools import partial

from benchmarks.load.report import Row, Sizes
from benchmarks.rig.site import Site, running
from benchmarks.rig.tables import Lobby, each

_STAGES = 5
_ONE_ROOM_IN = 4
_FLAT_BYTES_A_TABLE = 500
"""A table or a socket that was kept would cost many times this."""


def churn(sizes: Sizes) -> Iterator[Row]:
    """The first stage fills the caches and the allocator's pools, so growth is counted from its end."""
    stage = sizes.count(10_000 // _STAGES, least=1)

    async def come_and_go(lobby: Lobby, number: int) -> None:
        table = await (lobby.open_one(level="beginner") if number % _ONE_ROOM_IN else lobby.open_one())
        await table.play(1)
        lobby.dismiss(table)

    async def measure(site: Site) -> list[int]:
        readings = []
        with Lobby(site.urls) as lobby:
            for _ in range(_STAGES):
                await each(range(stage), partial(come_and_go, lobby), at_once=12)
                readings.append(site.memory())
        return readings

    with running("embedded") as site:
        readings = asyncio.run(measure(site))
    kept = round((readings[-1] - readings[0]) / (stage * (_STAGES - 1)))
    yield Row(
        f"Memory after each {stage:,} of {stage * _STAGES:,} tables that come and go",
        f"{', '.join(f'{reading / 1e6:.0f}' for reading in readings)} MB ({kept} bytes a table)",
        {"churn_bytes_a_table": kept},
        "flat",
        kept < _FLAT_BYTES_A_TABLE,
    )
