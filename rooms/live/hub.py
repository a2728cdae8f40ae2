"""One process's live tables, kept in step with the database and with other processes."""

import asyncio
import contextlib
import contextvars
import logging
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Mapping, Sequence
from functools import partial
from weakref import WeakKeyDictionary

from django.conf import settings

from game import store
from game.rules.errors import RefusalError
from rooms import metrics
from rooms.live import computer, upkeep
from rooms.live.live_table import GALLERY, Listener, LiveTable
from rooms.live.relay import News, Relay
from rooms.storage import database, presence, reading, services
from rooms.storage.batches import Batches
from rooms.storage.cache import Loader
from rooms.storage.database import DatabaseAwayError
from rooms.storage.group_commit import GroupCommit
from rooms.table import changes
from rooms.table.decisions import Decision, seating
from rooms.table.messages import CloseCode, Message, frame
from rooms.table.state import Table

logger = logging.getLogger(__name__)

PULSE_SECONDS = 2
SOCKETS_A_SEAT = 8
ONLOOKERS_A_TABLE = 250

# Only these pass through Redis whole. The rest hold a secret or a key, and are read from the database.
_RELAYED = (changes.Moved, changes.Cut, changes.Readied, changes.CutAhead, changes.Closed)


class Hub:
    def __init__(self) -> None:
        self.process = secrets.token_hex(8)
        self.relay = Relay(self.process, self._on_news)
        self.live: dict[str, LiveTable] = {}
        self.paused = False
        """True while the database is away."""
        self.stopping = False
        self._resumed_at = self._stepped_at = time.time()
        self._group_commit = GroupCommit()
        self._loader = Loader()
        self._refreshes: Batches[LiveTable] = Batches(self._refresh)
        self._renewed_at = float("-inf")
        self._stale: set[str] = set()
        self._unsaved: dict[tuple[int, int], str] = {}
        """The (table, chair) pairs whose presence has changed, with the table's code."""
        self._wake = asyncio.Event()
        loops = self.relay.loops()
        loops += [self._keep_in_step, partial(upkeep.run, self.find, self.submit)]
        # A fresh context, so that they do not keep the request that happened to start them.
        self._loops = [asyncio.create_task(_forever(loop), context=contextvars.Context()) for loop in loops]

    async def find(self, code: str) -> Table | None:
        """The table as the database has it now."""
        if live := self.live.get(code):
            await self._refreshes.join(live)
            return live.table
        return await self._loader.load(code)

    async def submit(self, table: Table, decide: Decision) -> Table:
        """Commits, then shows the result to the sockets here, then tells the other processes."""
        live = self.live.get(table.code)
        # One at a time, or two players who cut together would conflict, and fail their whole group.
        async with live.writing if live else contextlib.nullcontext():
            newest = live.table if live and live.table.revision > table.revision else table
            try:
                outcome = await self._group_commit.submit(newest, decide)
            except services.GoneError:
                if live:
                    await live.dismiss_all(CloseCode.NOT_SEATED)
                raise RefusalError("closed", "this table is gone") from None
            await self._adopt(outcome.table)
        if outcome.refusal:
            raise outcome.refusal
        if outcome.stored:
            metrics.changes.inc(len(outcome.stored))
            self.relay.publish(self._news_of(outcome.table, outcome.stored))
        return outcome.table

    async def tell_players(self, live: LiveTable, message: Message, chairs: tuple[int, ...] | None = None) -> None:
        """Passes on something that is not stored."""
        text = frame(message)
        await live.tell_players(text, chairs)
        self.relay.publish(News(self.process, live.table.code, frame=text, chairs=chairs))

    @contextlib.asynccontextmanager
    async def listening(self, table: Table, listener: Listener) -> AsyncIterator[LiveTable]:
        """Keeps a socket supplied with snapshots, starting now."""
        live = self.live.setdefault(table.code, LiveTable(table, self.up_since))
        live.holds += 1
        try:
            await self.relay.join(table.code)
            await self._refreshes.join(live)
            await self._admit(live, listener)
            yield live
        finally:
            await self._release(live, listener)

    def up_since(self) -> float:
        """Since when this process has been able to take moves without a break. Turn clocks count from no earlier."""
        now = time.time()
        return now if self.paused or now - self._stepped_at > 3 * PULSE_SECONDS else self._resumed_at

    async def can_play(self) -> bool:
        if time.monotonic() - self._renewed_at > PULSE_SECONDS and not self.paused:
            try:
                await self._renew()
            except DatabaseAwayError as error:
                await self._pause(error)
        return not self.paused and not self.stopping

    async def send_everyone_away(self) -> None:
        self.stopping = True
        for live in list(self.live.values()):
            await live.dismiss_all(CloseCode.COME_BACK)

    async def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()
        with contextlib.suppress(DatabaseAwayError):
            await database.run(presence.withdraw, self.process)

    async def _admit(self, live: LiveTable, listener: Listener) -> None:
        chair = listener.chair
        if self.stopping:
            raise DatabaseAwayError
        if chair == GALLERY and live.sockets(chair) >= ONLOOKERS_A_TABLE:
            raise RefusalError("too_many_onlookers", f"{ONLOOKERS_A_TABLE} people may watch a table at most")
        if chair is not None and chair != GALLERY and live.sockets(chair) >= SOCKETS_A_SEAT:
            raise RefusalError("too_many_sockets", f"a seat may be open in {SOCKETS_A_SEAT} tabs at most")
        was_present = live.present()
        live.listeners.append(listener)
        self._note_presence(live, chair)
        await live.show(only=listener if live.present() == was_present else None)
        computer.prompt(live, self.submit)

    async def _release(self, live: LiveTable, listener: Listener) -> None:
        was_present = live.present()
        if listener in live.listeners:
            live.listeners.remove(listener)
            self._note_presence(live, listener.chair)
        live.holds -= 1
        if not live.holds:
            del self.live[live.table.code]
            self.relay.leave(live.table.code)
            if live.thinking:
                live.thinking.cancel()
        elif live.present() != was_present and not self.stopping:
            await live.show()

    def _note_presence(self, live: LiveTable, chair: int | None) -> None:
        if chair is not None:
            self._unsaved[live.table.id, chair] = live.table.code
            self._wake.set()

    async def _adopt(self, table: Table) -> None:
        if live := self.live.get(table.code):
            await self._show(live, table)

    async def _show(self, live: LiveTable, table: Table) -> None:
        """The log fixes each revision's value, so the highest revision wins and nothing needs a lock."""
        if table.revision > live.table.revision:
            live.table = table
            await live.show()
            computer.prompt(live, self.submit)

    def _news_of(self, table: Table, stored: Sequence[changes.Change]) -> News:
        if not all(isinstance(change, _RELAYED) for change in stored):
            return News(self.process, table.code)
        entries = tuple(store.Stored(changes.encode(change), table.changed_at) for change in stored)
        return News(self.process, table.code, table.revision - len(stored), entries)

    async def _on_news(self, news: News) -> None:
        live = self.live.get(news.code)
        if live is None:
            return
        if news.frame:
            await live.tell_players(news.frame, news.chairs)
        elif news.entries and news.after == live.table.revision:
            with contextlib.suppress(reading.UnreadableError):
                await self._adopt(reading.fold(live.table, news.entries))
        else:
            self._stale.add(news.code)
            self._wake.set()

    async def _keep_in_step(self) -> None:
        """Acts at once on what is known to have changed, and checks every table on each pulse in case news was lost."""
        pulse_at = 0.0
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(pulse_at - time.monotonic()):
                    await self._wake.wait()
            self._wake.clear()
            if is_pulse := time.monotonic() >= pulse_at:
                pulse_at = time.monotonic() + PULSE_SECONDS
            self._resumed_at, self._stepped_at = self.up_since(), time.time()
            try:
                await self._step(is_pulse)
            except DatabaseAwayError as error:
                await self._pause(error)

    async def _step(self, is_pulse: bool) -> None:
        if (self.live or self.paused) and (is_pulse or time.monotonic() - self._renewed_at > 2 * PULSE_SECONDS):
            await self._renew()
        await self._save_presence()
        stale, self._stale = self.live if is_pulse else self._stale, set()
        if lives := [self.live[code] for code in stale if code in self.live]:
            await self._refresh(lives)
        for live in lives if is_pulse else ():
            await self._tend(live)

    async def _tend(self, live: LiveTable) -> None:
        """What depends on time passing: the count of onlookers, and the turn clock."""
        if live.onlookers != (onlookers := live.sockets(GALLERY)):
            live.onlookers = onlookers
            await live.show()
        if live.table.setup.clock and live.present():
            replace_late = partial(seating.replace_late, clock=live.clock())
            with contextlib.suppress(RefusalError):  # one table's refusal must not stop the others' upkeep
                if replace_late(live.table):
                    await self.submit(live.table, replace_late)

    async def _renew(self) -> None:
        await database.run(presence.renew, self.process)
        self._renewed_at = time.monotonic()
        await self._pause(None)

    async def _save_presence(self) -> None:
        unsaved, self._unsaved = self._unsaved, {}
        if not unsaved:
            return
        sockets = {
            (table_id, chair): self.live[code].sockets_here(chair) if code in self.live else 0
            for (table_id, chair), code in unsaved.items()
        }
        try:
            await database.run(presence.save, self.process, sockets)
        except DatabaseAwayError:
            self._unsaved |= unsaved
            raise
        for code in set(unsaved.values()):
            self.relay.publish(News(self.process, code))

    async def _refresh(self, lives: Collection[LiveTable]) -> None:
        newer, elsewhere = await database.run(_read_changes, [live.table for live in lives], self.process)
        for live in lives:
            if table := newer.get(live.table.id):
                await self._show(live, table)
            if live.elsewhere or live.table.id in elsewhere:
                was_present, live.elsewhere = live.present(), elsewhere.get(live.table.id, Counter())
                if live.present() != was_present:
                    await live.show()
            computer.prompt(live, self.submit)

    async def _pause(self, cause: DatabaseAwayError | None) -> None:
        if self.paused == bool(cause):
            return
        self.paused, self._resumed_at = bool(cause), time.time()
        logger.warning(f"The database is away: {cause.__cause__!r}" if cause else "The database is back")
        for live in list(self.live.values()):
            await live.tell_players(live.pong(self.paused))
            if live.table.setup.clock:
                await live.show()


def _read_changes(tables: list[Table], process: str) -> tuple[Mapping[int, Table], Mapping[int, Counter[int]]]:
    revisions = {table.id: table.revision for table in tables}
    grown = store.longer_than(revisions)
    newer = {}
    for table in tables:
        if table.id in grown:
            with contextlib.suppress(reading.UnreadableError):
                newer[table.id] = reading.catch_up(table)
    return newer, presence.sockets_at(revisions, but=process) if settings.SHARES_TABLES else {}


async def _forever(loop: Callable[[], Coroutine[None, None, None]]) -> None:
    while True:
        try:
            await loop()
        except Exception:
            logger.exception("A background task failed, and will start again")
            await asyncio.sleep(1)


_hubs: WeakKeyDictionary[asyncio.AbstractEventLoop, Hub] = WeakKeyDictionary()


def hub() -> Hub:
    """The running event loop's hub, started on first use."""
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]
