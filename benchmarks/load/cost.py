"""What a move costs the server in CPU, and what that cost must not depend on."""

import asyncio
import contextlib
import time
from collections.abc import Iterator

from benchmarks.load import peer
from benchmarks.load.meter import Echoes, Work, interleave
from benchmarks.load.report import Row, Sizes, ratio
from benchmarks.rig.site import SetUp, Site, cpu_of, running
from benchmarks.rig.tables import Lobby, Table

ROOMS = 50
"""Playing at once, in every measure of cost."""
_MOVES_A_SLICE = 10
_ROUNDS = 12
_ECHOES_A_MOVE = 3  # so that an echo's slice is not much shorter than a move's
_SCOPA_MOVES = 36
_TRIES_FOR_A_LONG_MATCH = 20


def _with_echo(set_up: SetUp) -> contextlib.AbstractContextManager[Site]:
    return running(set_up, "benchmarks.load.launcher")


@contextlib.contextmanager
def _echoes(site: Site, count: int) -> Iterator[Work]:
    sockets = [Echoes(site.urls[number % len(site.urls)]) for number in range(count)]
    try:
        yield Work(sockets, _ECHOES_A_MOVE * _MOVES_A_SLICE, site.cpu)
    finally:
        for socket in sockets:
            socket.link.close()


async def _moves(site: Site, lobby: Lobby, sizes: Sizes) -> Work:
    return Work(await lobby.open(sizes.count(ROOMS)), _MOVES_A_SLICE, site.cpu, site.services_cpu)


async def _against_echo(site: Site, sizes: Sizes) -> tuple[Work, Work]:
    with Lobby(site.urls) as lobby, _echoes(site, sizes.count(ROOMS)) as echo:
        move = await _moves(site, lobby, sizes)
        await interleave([move, echo], sizes.rounds(_ROUNDS))
    return move, echo


def _echo_row(measure: str, name: str, move: Work, echo: Work, most: float | None = None) -> Row:
    times = ratio(move.ms, echo.ms)
    figures = {f"move_vs_echo_{name}": times, f"move_ms_{name}": move.ms, f"echo_ms_{name}": echo.ms}
    result = f"{times:.1f}x ({move.ms:.2f} ms over {echo.ms:.2f} ms)"
    return Row(measure, result, figures, f"at most {most}x" if most else "", most is None or times <= most)


def growth_row(measure: str, name: str, after: Work, before: Work, most: float) -> Row:
    times = ratio(after.ms, before.ms)
    result = f"{times:.2f}x ({after.ms:.2f} ms over {before.ms:.2f} ms)"
    return Row(measure, result, {name: times}, f"at most {most}x", times <= most)


def embedded(sizes: Sizes) -> Iterator[Row]:
    with _with_echo("embedded") as site:
        move, echo = asyncio.run(_against_echo(site, sizes))
    yield _echo_row("CPU for a move over an echo, on SQLite", "embedded", move, echo, 2.5)


def cluster(sizes: Sizes) -> Iterator[Row]:
    with _with_echo("cluster") as site:
        move, echo = asyncio.run(_against_echo(site, sizes))
    yield _echo_row("CPU for a move over an echo, on PostgreSQL and Redis", "cluster", move, echo, 8)
    result = f"{ratio(move.other_ms, echo.ms):.1f}x ({move.other_ms:.2f} ms)"
    yield Row("PostgreSQL's and Redis's own CPU for that move", result, {"services_ms_cluster": move.other_ms})


def boardgame(sizes: Sizes) -> Iterator[Row]:
    async def measure(site: Site, node: peer.Peer) -> tuple[Work, Work]:
        matches = [peer.PeerMatch(node, f"match-{number}") for number in range(sizes.count(ROOMS))]
        async with asyncio.timeout(60):
            await asyncio.gather(*(match.join() for match in matches))
        move = Work(matches, _MOVES_A_SLICE, lambda: cpu_of(node.process))
        with _echoes(site, len(matches)) as echo:
            await interleave([move, echo], sizes.rounds(_ROUNDS), warm_ups=sizes.rounds(6))  # for Node's compiler
        return move, echo

    peer.install()
    with _with_echo("embedded") as site, peer.Peer() as node:
        move, echo = asyncio.run(measure(site, node))
    label = "CPU for a move over an echo in boardgame.io, with a trivial game and nothing stored"
    yield _echo_row(label, "peer", move, echo)


def sockets(sizes: Sizes) -> Iterator[Row]:
    """Two servers play the same load, and one of them also holds thousands of idle sockets, all with heartbeats."""
    few, many = 2 * sizes.count(ROOMS), 2 * sizes.count(2000, least=4)

    async def measure(small: Site, large: Site) -> list[Row]:
        with Lobby(small.urls) as quiet, Lobby(large.urls) as crowd:
            before, after = await _moves(small, quiet, sizes), await _moves(large, crowd, sizes)
            memory = large.memory()
            await crowd.open((many - few) // 2)
            cpu, started = large.cpu(), time.monotonic()
            await asyncio.sleep(sizes.seconds(6))
            idle = round(100 * (large.cpu() - cpu) / (time.monotonic() - started), 1)
            kilobytes = round((large.memory() - memory) / (many - few) / 1000, 1)
            await interleave([before, after], sizes.rounds(2 * _ROUNDS))
        net = ratio(after.seconds - idle / 100 * after.elapsed, before.seconds)
        measure = f"CPU for a move with {many:,} sockets connected over {few:,}"
        return [
            growth_row(measure, "growth_100_to_4000", after, before, 1.3),
            Row(f"CPU for {many:,} idle sockets, with their heartbeats", f"{idle}% of a core", {"idle_percent": idle}),
            Row("That ratio, with this idle CPU taken out", f"{net:.2f}x", {"growth_less_idle": net}),
            Row(
                "Memory for an idle socket, with its half of a table",
                f"{kilobytes} KB",
                {"idle_socket_kb": kilobytes},
                "under 60 KB",
                kilobytes < 60,
            ),
        ]

    with running("embedded") as small, running("embedded") as large:
        yield from asyncio.run(measure(small, large))


def hands(sizes: Sizes) -> Iterator[Row]:
    """Scopa to 21 is the only match that often lasts ten hands. Those that end sooner are left out."""
    late = min(10, sizes.rounds(10))

    async def long_match(lobby: Lobby) -> Table:
        for _ in range(_TRIES_FOR_A_LONG_MATCH):
            table = await lobby.open_one(game="scopa", target=21)
            while table.snapshot.match.number == 1 and table.snapshot.hand.number < late:
                await table.play(_SCOPA_MOVES)
            if table.snapshot.match.number == 1:
                return table
            lobby.dismiss(table)
        raise RuntimeError(f"no match lasted {late} hands")

    async def measure(site: Site) -> Row:
        with Lobby(site.urls) as lobby:
            old = await asyncio.gather(*(long_match(lobby) for _ in range(sizes.count(ROOMS // 2))))
            new = await lobby.open(len(old), game="scopa", target=21)
            first, tenth = Work(new, 2, site.cpu), Work(old, 2, site.cpu)
            await interleave([first, tenth], _SCOPA_MOVES // 2, warm_ups=0)
        return growth_row(
            f"CPU for a move in hand {late} of a match over hand 1", "growth_tenth_hand", tenth, first, 1.2
        )

    with running("embedded") as site:
        yield asyncio.run(measure(site))


async def moves_side_by_side(one: Site, other: Site, sizes: Sizes) -> tuple[Work, Work]:
    with Lobby(one.urls) as here, Lobby(other.urls) as there:
        works = await _moves(one, here, sizes), await _moves(other, there, sizes)
        await interleave(works, sizes.rounds(_ROUNDS))
    return works
