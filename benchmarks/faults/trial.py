"""One set-up's run: visitors who never stop playing, the faults, and the audit."""

import asyncio
import contextlib
import itertools
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from benchmarks.faults import findings, network, programs, rooms, strangers
from benchmarks.faults.club import Club
from benchmarks.faults.company import Check, Company
from benchmarks.faults.plan import Fault, plan
from benchmarks.rig.audit import KINDS
from benchmarks.rig.command import note
from benchmarks.rig.player import Player
from benchmarks.rig.site import SetUp, Site, running

FAILURES = (*KINDS, "stuck", "untold", "bad_answers", "tracebacks")
_NETWORK = "messages"
_FINDINGS_SHOWN = 10
_THREADS = 64
"""Enough that requests to a frozen server cannot hold up its thawing."""
_SETTINGS = {
    "SPIZZICHINO_MESSAGES_PER_SECOND": "",
    "SPIZZICHINO_BEAT_MS": "100",
    "SPIZZICHINO_TURN_SECONDS": str(strangers.TURN_SECONDS),
}


@dataclass(frozen=True)
class Options:
    tables: int
    faults: int
    seed: int
    patience: float
    minutes: float
    broken: bool


@dataclass
class Result:
    counts: Counter[str] = field(default_factory=Counter)
    recoveries: list[float] = field(default_factory=list)
    """The seconds from the end of each wave until everything had gone on."""


def run(set_up: SetUp, options: Options) -> Result:
    with running(set_up, "benchmarks.faults.broken" if options.broken else "manage", **_SETTINGS) as site:
        trial = _Trial(site, options)
        trial.audit(asyncio.run(trial.play()))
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
        self._company = Company(site.urls, options.seed)
        self._stuck: set[str] = set()

    async def play(self) -> findings.Downloads:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        company, club = self._company, Club(self._company)
        with contextlib.ExitStack() as stay:
            tables = await rooms.open_rooms(company, self._site.urls, self._options.tables, stay)
            visits = [rooms.keep_playing(company, table.code, player) for table in tables for player in table.players]
            visits += [
                strangers.keep_queueing(company, f"stranger {n}", game) for n, game in enumerate(strangers.GAMES)
            ]
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(visit) for visit in (*visits, club.keep_meeting())]
                await self._recover("all tables are playing", is_timed=False)
                try:
                    await self._endure([player for table in tables for player in table.players])
                except AssertionError as error:  # a program did not come back, and the play so far is still audited
                    self._stuck.add("the site")
                    note(f"STUCK: {error}")
                for task in tasks:
                    task.cancel()
        async with asyncio.timeout(self._options.patience + len(club.codes)):
            await asyncio.sleep(1)  # for the last moves to land
            return {
                code: (await club.download(code, "results"), await club.download(code, "standings"))
                for code in club.codes
            }

    def audit(self, downloads: findings.Downloads) -> None:
        counts, bad_answers = self.result.counts, self._company.bad_answers
        found = list(findings.examine(self._site.logs(), self._company.sittings, downloads, counts))
        tracebacks = self._site.tracebacks()
        counts.update(finding.kind for finding in found)
        counts.update(tables=self._options.tables, stuck=len(self._stuck))
        counts.update(bad_answers=len(bad_answers), tracebacks=len(tracebacks))
        for texts in ([f"{kind}: {text}" for kind, text in found], bad_answers, tracebacks):
            for text in texts[:_FINDINGS_SHOWN]:
                note(text)

    async def _endure(self, regulars: list[Player]) -> None:
        await self._until_all_are_told(regulars, "database", next(iter(self._outages["database"])))
        for target, kinds in self._outages.items():
            if programs.FULL_DISK in kinds:
                await self._until_all_are_told(regulars, target, programs.FULL_DISK)
        deadline = time.monotonic() + 60 * self._options.minutes
        for wave in itertools.takewhile(lambda _: time.monotonic() < deadline, self._waves):
            self._company.is_in_trouble = True
            await asyncio.gather(*map(self._strike, wave))
            self._company.is_in_trouble = False
            await self._recover(", ".join(map(str, wave)))
        # With every cache gone, a table can only go on if the server can rebuild it from the database.
        everything = [Fault(target, "killed", 0, 1) for target in self._outages if target.startswith("web")]
        await asyncio.gather(*map(self._strike, everything))
        await self._recover("every web process killed")

    async def _until_all_are_told(self, players: list[Player], target: str, kind: str) -> None:
        for player in players:
            player.is_told_of_pause = False
        started = time.monotonic()
        self.result.counts.update(["faults", kind])
        async with _in_thread(self._outages[target][kind]):
            checks = {str(number): lambda each=each: each.is_told_of_pause for number, each in enumerate(players)}
            self.result.counts["untold"] += len(await self._left_after_waiting(checks, set()))
        await self._recover(f"{target} {kind} until every player was told ({time.monotonic() - started:.1f} s)")

    async def _strike(self, fault: Fault) -> None:
        await asyncio.sleep(fault.after)
        self.result.counts.update(["faults"] if fault.target == _NETWORK else ["faults", fault.kind])
        if fault.target == _NETWORK:
            with network.FAULTS[fault.kind](list(self._company.present), self._dice):
                await asyncio.sleep(fault.lasts)
        else:
            async with _in_thread(self._outages[fault.target][fault.kind]):
                await asyncio.sleep(fault.lasts)

    async def _recover(self, what: str, is_timed: bool = True) -> None:
        """Everything must go on by itself before the next wave, which might otherwise shake a stuck table loose."""
        started = time.monotonic()
        checks = {name: check for name, check in self._company.checks().items() if name not in self._stuck}
        self._stuck.update(stuck := await self._left_after_waiting(checks, self._company.recovered))
        self._company.recovered.clear()
        seconds = time.monotonic() - started
        if is_timed:
            self.result.recoveries.append(seconds)
        note(f"  {what}: {'STUCK: ' + ', '.join(stuck) if stuck else 'going on'} after {seconds:.1f} s")
        for code in self._company.sittings.keys() & stuck:
            sitting = self._company.sittings[code]
            for client in filter(None, (*sitting.players, sitting.onlooker)):
                note(f"    {code}: {client}")

    async def _left_after_waiting(self, checks: Mapping[str, Check], held: set[str]) -> list[str]:
        """The names of the checks that never held. The others' go into `held` as they do."""
        deadline = time.monotonic() + self._options.patience
        while True:
            held.update([name for name, check in checks.items() if name not in held and check()])
            if not (left := checks.keys() - held) or time.monotonic() > deadline:
                return sorted(left)
            await asyncio.sleep(0.05)
