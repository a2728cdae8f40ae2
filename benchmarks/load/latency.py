"""How long a move takes to reach the other seat, when players move at a human pace."""

import asyncio
import contextlib
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from benchmarks.load import bad_clients
from benchmarks.load.report import Row, Sizes, percentile_ms, ratio
from benchmarks.rig.audit import audit
from benchmarks.rig.link import Link
from benchmarks.rig.site import Site, running
from benchmarks.rig.tables import Lobby, Table, each
from game.rules import GAMES

MOVE_EVERY_SECONDS = 4
TARGET_MS = 150
_LOST_AFTER_SECONDS = 30
_MOVES_A_HAND = 40
_GAMES_FOR_FOUR = [name for name, game in GAMES.items() if game.seats == 4]
AS_SHIPPED = {"SPIZZICHINO_BEAT_MS": "", "SPIZZICHINO_MESSAGES_PER_SECOND": ""}


@dataclass
class Timings:
    seconds: list[float] = field(default_factory=list)
    lost: int = 0

    @property
    def p99(self) -> float:
        return percentile_ms(self.seconds, 0.99)

    def __str__(self) -> str:
        median, worst = percentile_ms(self.seconds, 0.5), percentile_ms(self.seconds, 1)
        moves = f"{len(self.seconds):,} moves, {self.lost} lost"
        return f"p99 {self.p99:.0f} ms (median {median:.0f}, worst {worst:.0f}); {moves}"

    async def take(self, tables: Sequence[Table], seconds: float, every: float) -> None:
        """Each table moves on its own timetable. A move counts from when it was due, so a stall hides no delay."""
        start, phases = time.perf_counter(), random.Random(len(self.seconds))

        async def keep_moving(table: Table, due: float) -> None:
            while due < start + seconds:
                await asyncio.sleep(due - time.perf_counter())
                try:
                    async with asyncio.timeout(_LOST_AFTER_SECONDS):
                        await table.move()
                except TimeoutError:
                    self.lost += 1
                    return
                self.seconds.append(time.perf_counter() - due)
                due += every

        await asyncio.gather(*(keep_moving(table, start + phases.uniform(0, min(every, seconds))) for table in tables))

    def check(self, site: Site, tables: Sequence[Table]) -> None:
        """Whatever the database does not bear out counts as lost too."""
        logs = site.logs()
        for table in tables:
            self.lost += len(list(audit(logs[table.code], [player.history for player in table.players])))

    def row(self, measure: str, figures: dict[str, float]) -> Row:
        return Row(measure, str(self), figures, f"p99 under {TARGET_MS} ms", self.p99 < TARGET_MS and not self.lost)


async def rooms_in_mid_hand(lobby: Lobby, count: int, **fields: object) -> list[Table]:
    """Spread evenly through a hand, so that counts, deals and long snapshots come as often as they do in life."""
    rooms = await lobby.open(count, **fields)
    await each(range(count), lambda number: rooms[number].play(number * _MOVES_A_HAND // count), at_once=50)
    return rooms


def steady(sizes: Sizes) -> Iterator[Row]:
    count, seconds, timings = sizes.count(2500), sizes.seconds(120), Timings()

    async def measure(site: Site) -> tuple[list[Table], float, float]:
        with Lobby(site.urls) as lobby:
            rooms = await rooms_in_mid_hand(lobby, count - count // 4)
            for number, game in enumerate(_GAMES_FOR_FOUR):
                share = len(range(number, count // 4, len(_GAMES_FOR_FOUR)))
                rooms += await rooms_in_mid_hand(lobby, share, game=game)
            web, services = site.cpu(), site.services_cpu()
            await timings.take(rooms, seconds, MOVE_EVERY_SECONDS)
            return rooms, (site.cpu() - web) / seconds, (site.services_cpu() - services) / seconds

    with running(sizes.set_up, **AS_SHIPPED) as site:
        rooms, web, services = asyncio.run(measure(site))
        timings.check(site, rooms)
    measured = (
        f"{count:,} rooms, a quarter of them for four, each moving every {MOVE_EVERY_SECONDS} s, for {seconds:g} s"
    )
    yield timings.row(measured, {"tables": count, "p99_ms": timings.p99, "lost": timings.lost})
    beside = f", and {services:.0%} in PostgreSQL and Redis" if site.postgres else ""
    yield Row("CPU meanwhile, with heartbeats", f"{web:.0%} of a core{beside}", {"busy_percent": 100 * web})


def onlookers(sizes: Sizes) -> Iterator[Row]:
    """Two rooms take turns to move, four times a second. One of them is watched."""
    count, alone, watched = sizes.count(200), Timings(), Timings()

    async def measure(site: Site) -> None:
        with Lobby(site.urls) as lobby, contextlib.ExitStack() as leaving:
            quiet, famous = await lobby.open(2, game="spizzichino")
            for _ in range(count):
                leaving.callback((await Link(f"{site.urls[0]}{famous.snapshot.watch}socket").opened()).close)
            for _ in range(sizes.rounds(5)):
                await alone.take([quiet], sizes.seconds(2), every=0.25)
                await watched.take([famous], sizes.seconds(2), every=0.25)

    with running(sizes.set_up, **AS_SHIPPED) as site:
        asyncio.run(measure(site))
    without, among = (percentile_ms(each.seconds, 0.5) for each in (alone, watched))
    result = f"{ratio(among, without):.1f}x (median {among:.1f} ms over {without:.1f} ms)"
    yield Row(f"A move's delay with {count} onlookers over none", result, {"onlookers_ratio": ratio(among, without)})


def flood(sizes: Sizes) -> Iterator[Row]:
    """Spells of calm alternate with spells in which, every second, one client starts to flood and one stops reading."""
    calm, pestered = Timings(), Timings()
    spell, visits = sizes.seconds(4), sizes.rounds(4)
    drops: dict[str, list[float | None]] = {"floods": [], "never reads": []}

    async def pester(table: Table, delay: float) -> None:
        await asyncio.sleep(delay)
        flooder, deaf = await asyncio.gather(
            bad_clients.flood(table.players[0]), bad_clients.never_read(table.players[1])
        )
        drops["floods"].append(flooder)
        drops["never reads"].append(deaf)

    async def measure(site: Site) -> None:
        with Lobby(site.urls) as lobby:
            rooms = await rooms_in_mid_hand(lobby, sizes.count(100))
            haunts = await lobby.open(visits, game="spizzichino")
            await asyncio.gather(*(table.play(_MOVES_A_HAND - 1) for table in haunts))  # the longest snapshots
            for _ in range(max(1, round(2 * sizes.time))):
                await calm.take(rooms, spell, every=1)
                visitors = (pester(table, number * spell / visits) for number, table in enumerate(haunts))
                await asyncio.gather(pestered.take(rooms, spell, every=1), *visitors)

    with running(sizes.set_up, **AS_SHIPPED) as site:
        asyncio.run(measure(site))
    figures = {"flood_p99_ms": pestered.p99, "calm_p99_ms": calm.p99}
    row = pestered.row("Rooms beside clients that flood or never read", figures)
    yield row._replace(
        result=f"p99 {pestered.p99:.0f} ms, against {calm.p99:.0f} ms without them; {pestered.lost} lost"
    )
    for habit, times in drops.items():
        dropped = [seconds for seconds in times if seconds is not None]
        result = f"{len(dropped)} of {len(times)} dropped, within {max(dropped, default=0):.1f} s"
        kept = len(times) - len(dropped)
        yield Row(f"A client that {habit}", result, {f"kept_{habit.replace(' ', '_')}": kept}, "dropped", not kept)
