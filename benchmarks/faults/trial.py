"""One set-up's run: matches that never stop, the faults, and the audit."""

import asyncio
import contextlib
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field

from benchmarks.faults import network, programs
from benchmarks.faults.plan import Fault, plan
from benchmarks.rig.audit import KINDS, Finding, audit
from benchmarks.rig.command import note
from benchmarks.rig.site import SetUp, Site, running
from benchmarks.rig.tables import Lobby, Table

FAILURES = (*KINDS, "stuck", "untold", "tracebacks")
_NETWORK = "messages"
_THINKING_SECONDS = (0.05, 0.6)
_COMPUTER_TABLE_SHARE = 0.1
_FINDINGS_SHOWN = 10


@dataclass(frozen=True)
class Options:
    tables: int
    faults: int
    seed: int
    patience: float
    broken: bool


@dataclass
class Result:
    counts: Counter[str] = field(default_factory=Counter)
    slowest_recovery: float = 0


def run(set_up: SetUp, options: Options) -> Result:
    launcher = "benchmarks.faults.broken" if options.broken else "manage"
    with running(set_up, launcher, SPIZZICHINO_MESSAGES_PER_SECOND="", SPIZZICHINO_BEAT_MS="100") as site:
        trial = _Trial(site, options)
        asyncio.run(trial.play())
        trial.audit()
    return trial.result


@contextlib.asynccontextmanager
async def _in_thread(outage: programs.Outage) -> AsyncIterator[None]:
    """An interrupted run does not mend what it broke, since all of it is about to be stopped."""
    manager = outage()
    await asyncio.to_thread(manager.__enter__)
    yield
    await asyncio.to_thread(manager.__exit__, None, None, None)


class _Trial:
    def __init__(self, site: Site, options: Options) -> None:
        self.result = Result()
        self._site, self._options = site, options
        self._outages = programs.outages(site)
        self._dice = random.Random(options.seed)
        self._waves = plan({**self._outages, _NETWORK: network.FAULTS}, options.faults, self._dice)
        self._tables: Sequence[Table] = ()
        self._stuck: set[Table] = set()

    async def play(self) -> None:
        with Lobby(self._site.urls, self._options.seed) as lobby:
            against_computer = int(self._options.tables * _COMPUTER_TABLE_SHARE)
            await lobby.open(self._options.tables - against_computer)
            await lobby.open(against_computer, level="beginner")
            self._tables = lobby.tables
            self._players = [player for table in self._tables for player in table.players]
            async with asyncio.TaskGroup() as group:
                matches = [group.create_task(self._keep_playing(table)) for table in self._tables]
                await self._recover("all tables are playing", is_timed=False)
                await self._endure()
                for match in matches:
                    match.cancel()

    def audit(self) -> None:
        counts, logs = self.result.counts, self._site.logs()
        findings: list[Finding] = []
        for table in self._tables:
            findings += audit(logs[table.code], [player.history for player in table.players])
            counts["acknowledged"] += table.acknowledged
            counts["hands"] += table.snapshot.hand.number
            counts["matches"] += table.snapshot.match.number
            counts["reconnections"] += sum(player.reconnections for player in table.players)
        counts.update(finding.kind for finding in findings)
        tracebacks = self._site.tracebacks()
        counts.update(tables=len(self._tables), stuck=len(self._stuck), tracebacks=len(tracebacks))
        for text in [*(f"{kind}: {text}" for kind, text in findings[:_FINDINGS_SHOWN]), *tracebacks]:
            note(text)

    async def _keep_playing(self, table: Table) -> None:
        """Each player moves on what they can see, whether or not the other has seen it."""
        dice = random.Random(self._dice.random())
        while True:
            await table.until(lambda: any(player.may_move for player in table.players))
            await asyncio.sleep(dice.uniform(*_THINKING_SECONDS))
            for player in table.players:
                if player.may_move:
                    player.move()

    async def _endure(self) -> None:
        await self._database_away_until_all_are_told()
        for wave in self._waves:
            await asyncio.gather(*map(self._strike, wave))
            await self._recover(", ".join(map(str, wave)))
        # With every cache gone, a table can only go on if the server can rebuild it from its log.
        everything = [Fault(target, "killed", 0, 1) for target, kinds in self._outages.items() if "killed" in kinds]
        await asyncio.gather(*map(self._strike, everything))
        await self._recover("every web process killed")

    async def _database_away_until_all_are_told(self) -> None:
        for player in self._players:
            player.is_told_of_pause = False
        started = time.monotonic()
        async with _in_thread(next(iter(self._outages["database"].values()))):
            await self._wait_for(lambda: all(player.is_told_of_pause for player in self._players))
            self.result.counts.update(faults=1, untold=sum(not player.is_told_of_pause for player in self._players))
        await self._recover(f"database away until every player was told ({time.monotonic() - started:.1f} s)")

    async def _strike(self, fault: Fault) -> None:
        await asyncio.sleep(fault.after)
        self.result.counts["faults"] += 1
        if fault.target == _NETWORK:
            with network.FAULTS[fault.kind](self._players, self._dice):
                await asyncio.sleep(fault.lasts)
        else:
            async with _in_thread(self._outages[fault.target][fault.kind]):
                await asyncio.sleep(fault.lasts)

    async def _recover(self, what: str, is_timed: bool = True) -> None:
        """Every table must go on by itself before the next wave, which might otherwise shake a stuck one loose."""
        started = time.monotonic()
        before = {table: table.acknowledged for table in self._tables if table not in self._stuck}

        def waiting() -> list[Table]:
            # Two moves, since the first may have been stored before the fault.
            return [table for table, moves in before.items() if table.acknowledged < moves + 2]

        await self._wait_for(lambda: not waiting())
        self._stuck.update(stuck := waiting())
        seconds = time.monotonic() - started
        if is_timed:
            self.result.slowest_recovery = max(self.result.slowest_recovery, seconds)
        note(f"  {what}: {f'{len(stuck)} STUCK' if stuck else 'going on'} after {seconds:.1f} s")

    async def _wait_for(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + self._options.patience
        while not condition() and time.monotonic() < deadline:  # noqa: ASYNC110  (it watches a hundred tables at once)
            await asyncio.sleep(0.05)
