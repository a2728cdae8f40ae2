"""How long people wait for the computer and the coach when there is a crowd."""

import asyncio
import contextlib
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

from benchmarks.load.latency import AS_SHIPPED, MOVE_EVERY_SECONDS, Timings, rooms_in_mid_hand
from benchmarks.load.report import Row, Sizes, percentile_ms
from benchmarks.rig.replay import Replay
from benchmarks.rig.site import COMPILE_CACHE, Site, running
from benchmarks.rig.tables import GAMES_FOR_TWO, PATIENCE_SECONDS, Lobby, Table, each
from rooms.live.computer import beats_before
from tests.support.client import Visitor, play_hand, play_until
from tests.support.server import ROOT

_BEAT_SECONDS = 0.8
_TURNS_A_HAND = 20
_MEDIAN_SLACK_MS = 200
_BEGINNER_SLACK_MS = 50
_HINT_MS = _FIRST_MOVE_SLACK_MS = 1000


class Wait(NamedTuple):
    """From a player's move being acknowledged to their next turn. Each end is a hand's number and its moves so far."""

    code: str
    start: tuple[int, int]
    end: tuple[int, int]
    seconds: float


class Waits(NamedTuple):
    seconds: list[float]
    pauses: list[float]
    """For each, what the computer waits on purpose. An idle server can be no quicker."""

    @classmethod
    def of(cls, waits: Sequence[Wait], site: Site) -> "Waits":
        logs = site.logs()
        replays = {code: Replay(logs[code]) for code in {wait.code for wait in waits}}
        return cls([wait.seconds for wait in waits], [_pauses(wait, replays[wait.code]) for wait in waits])

    def over_ms(self, share: float) -> float:
        """How much longer this percentile of the waits is than that of the pauses."""
        return percentile_ms(self.seconds, share) - percentile_ms(self.pauses, share)

    def late_ms(self, share: float) -> float:
        """This percentile of each wait less its own pauses."""
        return percentile_ms([wait - pause for wait, pause in zip(self.seconds, self.pauses, strict=True)], share)


def _pauses(wait: Wait, replay: Replay) -> float:
    return _BEAT_SECONDS * sum(
        beats_before(state.board)
        for number, hand in enumerate(replay.hands, 1)
        for moves, state in enumerate(hand.states)
        if wait.start <= (number, moves) < wait.end and state.board.turn is not None
    )


def _place(table: Table) -> tuple[int, int]:
    return table.snapshot.hand.number, table.snapshot.hand.moves


async def _wait_at(table: Table) -> Wait:
    start, started = _place(table), time.perf_counter()
    async with asyncio.timeout(PATIENCE_SECONDS):
        await table.turn()
    return Wait(table.code, start, _place(table), time.perf_counter() - started)


@contextlib.asynccontextmanager
async def _playing(tables: Sequence[Table], think: float) -> AsyncIterator[list[Wait]]:
    """Each player takes `think` seconds a move. Waits that are under way at the end are seen out, and count."""
    waits: list[Wait] = []
    over = asyncio.Event()

    async def keep_playing(table: Table) -> None:
        await asyncio.sleep(random.Random(table.code).uniform(0, think))
        is_first = True
        while is_first or not over.is_set():
            is_first = False
            await table.move()
            waits.append(await _wait_at(table))
            await asyncio.sleep(0 if over.is_set() else think)

    async with asyncio.TaskGroup() as group:
        for table in tables:
            group.create_task(keep_playing(table))
        yield waits
        over.set()


def _think_seconds(sizes: Sizes) -> float:
    return min(MOVE_EVERY_SECONDS, sizes.seconds(30))


def computer(sizes: Sizes) -> Iterator[Row]:
    count, timings = sizes.count(200), Timings()

    async def measure(site: Site) -> list[Table]:
        with Lobby(site.urls) as lobby:
            rooms = await rooms_in_mid_hand(lobby, count)
            await (await lobby.open_one(level="master")).play(1)  # the worker is up before the clock starts
            async with _playing(await lobby.open(count, level="master"), _think_seconds(sizes)):
                await timings.take(rooms, sizes.seconds(30), MOVE_EVERY_SECONDS)
            return lobby.tables

    _compile()
    with running(sizes.set_up, **AS_SHIPPED) as site:
        timings.check(site, asyncio.run(measure(site)))
    figures = {"master_tables": count, "beside_master_p99_ms": timings.p99, "beside_master_lost": timings.lost}
    yield timings.row(f"{count} rooms beside {count} computer tables at master", figures)


def crowd(sizes: Sizes) -> Iterator[Row]:
    count, think = sizes.count(500), _think_seconds(sizes)

    async def measure(site: Site) -> tuple[list[Wait], ...]:
        with Lobby(site.urls) as lobby:
            beginners = await lobby.open(sizes.count(12), level="beginner")
            await asyncio.gather(*(table.play(1) for table in beginners))  # the worker is up before the clock starts
            async with _playing(beginners, think / 8) as alone:
                await asyncio.sleep(sizes.seconds(3))
            masters = await lobby.open(count, level="master")
            await _spread(masters, sizes.rounds(_TURNS_A_HAND))
            async with _playing(masters, think) as waits, _playing(beginners, think) as beside:
                await asyncio.sleep(sizes.seconds(25))
            return waits, alone, beside

    _compile()
    with running(sizes.set_up, **AS_SHIPPED) as site:
        waits, alone, beside = (Waits.of(part, site) for part in asyncio.run(measure(site)))
    median, p99 = (percentile_ms(waits.seconds, share) / 1000 for share in (0.5, 0.99))
    yield Row(
        f"A player's wait at {count} master tables, moving every {think:g} s",
        f"median {median:.2f} s and p99 {p99:.2f}, which are {waits.over_ms(0.5) / 1000:.2f} and "
        f"{waits.over_ms(0.99) / 1000:.2f} over the computer's pauses; {len(waits.seconds):,} waits",
        {"crowd_median_over_ms": waits.over_ms(0.5), "crowd_p99_over_ms": waits.over_ms(0.99)},
        f"median at most {_MEDIAN_SLACK_MS / 1000} s over",
        waits.over_ms(0.5) <= _MEDIAN_SLACK_MS,
    )
    yield Row(
        "Each of those waits, beyond its own pauses",
        f"median {waits.late_ms(0.5):.0f} ms and p99 {waits.late_ms(0.99):.0f}",
        {"crowd_late_median_ms": waits.late_ms(0.5), "crowd_late_p99_ms": waits.late_ms(0.99)},
        f"median at most {_MEDIAN_SLACK_MS} ms",
        waits.late_ms(0.5) <= _MEDIAN_SLACK_MS,
    )
    yield Row(
        "A beginner table's wait beside those, beyond the pauses",
        f"median {beside.late_ms(0.5):.0f} ms and p99 {beside.late_ms(0.99):.0f}; "
        f"alone, {alone.late_ms(0.5):.0f} and {alone.late_ms(0.99):.0f}",
        {"beginner_beside_ms": beside.late_ms(0.5), "beginner_alone_ms": alone.late_ms(0.5)},
        f"median within {_BEGINNER_SLACK_MS} ms of alone",
        beside.late_ms(0.5) - alone.late_ms(0.5) <= _BEGINNER_SLACK_MS,
    )


async def _spread(tables: Sequence[Table], turns: int) -> None:
    """A move's cost depends on how far the hand has got, so a quarter of the tables start at each quarter of it."""

    async def advance(number: int) -> None:
        link = tables[number].players[0].link
        link.send(b'{"type":"pace","pace":"fast"}')
        await tables[number].play(4 * number // len(tables) * turns // 4)
        await tables[number].turn()
        link.send(b'{"type":"pace","pace":"normal"}')

    await each(reversed(range(len(tables))), advance, at_once=250)


def reviews(sizes: Sizes) -> Iterator[Row]:
    """Reviews are of the games for two in turn. Hints are in Spizzichino with a stock, where they cost most."""
    count = sizes.count(20)
    games = [GAMES_FOR_TWO[number % len(GAMES_FOR_TWO)] for number in range(count)]

    def timed(visitor: Visitor, path: str) -> tuple[float, bool]:
        started = time.perf_counter()
        status = visitor.get(f"/t/{visitor.code}/{path}").status
        return time.perf_counter() - started, status == 200

    def hints(site: Site) -> Iterator[float]:
        """Each is for a new position."""
        while True:
            asker = Visitor(site.urls[0]).play_computer(level="beginner")
            with contextlib.closing(asker.connect()) as seat:
                for _ in range(_TURNS_A_HAND // 2):
                    play_until([seat], lambda now: now["legal"])
                    seconds, is_answered = timed(asker, f"coach/hint?hand=1&number={seat.snapshot['hand']['moves']}")
                    yield seconds if is_answered else PATIENCE_SECONDS
                    seat.step()

    _compile()
    with running(sizes.set_up) as site, ThreadPoolExecutor(count) as threads:
        players = [Visitor(site.urls[0]).play_computer(game=game, level="beginner") for game in games]
        for player in players:
            with contextlib.closing(player.connect()) as seat:
                play_hand([seat])
        next(hint := hints(site))  # the worker is up before the clock starts
        alone = [next(hint) for _ in range(sizes.rounds(20))]
        asked = [threads.submit(timed, player, "review/1/analysis") for player in players]
        beside: list[float] = []
        while not beside or not all(review.done() for review in asked):
            time.sleep(1)
            beside.append(next(hint))
    waits, answered = zip(*(review.result() for review in asked), strict=True)
    median, worst, refused = percentile_ms(beside, 0.5), percentile_ms(beside, 1), answered.count(False)
    yield Row(
        f"A hint beside {count} reviews",
        f"median {median:.0f} ms and worst {worst:.0f}, of {len(beside)}; "
        f"alone, {percentile_ms(alone, 0.5):.0f} and {percentile_ms(alone, 1):.0f}",
        {"hint_beside_reviews_ms": worst},
        "under 1 s",
        worst < _HINT_MS,
    )
    result = f"{refused} refused; the first came after {min(waits):.1f} s and the last after {max(waits):.0f}"
    yield Row("Those reviews", result, {"reviews_refused": refused}, "none refused", not refused)


def first_move(sizes: Sizes) -> Iterator[Row]:
    """Each table is opened the moment that a server with nothing compiled is listening."""

    async def measure(site: Site, level: str) -> Wait:
        with Lobby(site.urls) as lobby:
            table = await lobby.open_one(game="spizzichino", level=level)
            if table.players[0].may_move:
                await table.move()
            return await _wait_at(table)

    for level, which in (("beginner", "the home page's one tap"), ("club", "the default of `POST /play/`")):
        with (
            tempfile.TemporaryDirectory() as empty,
            running(sizes.set_up, NUMBA_CACHE_DIR=empty, SPIZZICHINO_WARM_UP="", **AS_SHIPPED) as site,
        ):
            late = Waits.of([asyncio.run(measure(site, level))], site).late_ms(1)
        yield Row(
            f"The computer's first move after a first start, at {which}",
            f"{late / 1000:.2f} s over its pause",
            {f"first_{level}_move_over_ms": late},
            "at most 1 s over",
            late <= _FIRST_MOVE_SLACK_MS,
        )


@cache
def _compile() -> None:
    program = f"from bot.engine.levels import warm_up; warm_up({GAMES_FOR_TWO})"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, env=COMPILE_CACHE, check=True, timeout=900)


SECTIONS = (computer, crowd, reviews, first_move)
