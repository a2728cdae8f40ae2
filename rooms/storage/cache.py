"""Tables that were loaded lately, kept so that each entry of a log is folded once."""

import asyncio
import threading
import time
from collections import OrderedDict
from collections.abc import Mapping
from contextlib import nullcontext, suppress

from game import store
from rooms.storage import database, reading
from rooms.table.state import Table

_TABLES_KEPT = 1000
_COLD_LOADS = 4
"""At once. Each is ahead of any move that comes later."""

_kept: OrderedDict[str, Table] = OrderedDict()
_lock = threading.Lock()


class Loader:
    """Loads tables for the event loop. Those who want the same table share a load, which outlives them."""

    def __init__(self) -> None:
        self._loads: dict[str, asyncio.Task[Table | None]] = {}
        self._cold = asyncio.Semaphore(_COLD_LOADS)
        self._long = asyncio.Lock()
        """Logs with no checkpoint are folded one at a time, so that the first are done early."""

    async def load(self, code: str) -> Table | None:
        """The table as the database has it now, or had it later."""
        if under_way := self._loads.get(code):
            with suppress(reading.UnreadableError):
                await asyncio.shield(under_way)  # it may have read before this call, so it only warms the cache
        if code not in self._loads:
            self._loads[code] = asyncio.create_task(self._load(code))
            self._loads[code].add_done_callback(database.hear_out)
        return await asyncio.shield(self._loads[code])

    async def _load(self, code: str) -> Table | None:
        try:
            async with nullcontext() if code in _kept else self._cold:
                table, is_partial = await database.run(reading.load_part, code, _kept.get(code))
            async with self._long if is_partial else nullcontext():
                while is_partial:
                    table, is_partial = await database.run(reading.load_part, code, table)
            return table and keep(table)
        finally:
            del self._loads[code]


def load(code: str) -> Table | None:
    """For a thread of its own."""
    table, is_partial = reading.load_part(code, _kept.get(code))
    while is_partial:
        time.sleep(0)  # or a move would wait 5 ms for the interpreter at each of its steps
        table, is_partial = reading.load_part(code, table)
    return table and keep(table)


def load_many(logs: Mapping[str, int]) -> dict[str, Table]:
    """The tables with these codes and logs. One that cannot be read is left out."""
    known = {code: table for code in logs if (table := _kept.get(code))}
    grown = store.longer_than({table.id: table.revision for table in known.values()})
    tables = {code: table for code, table in known.items() if table.id not in grown}
    for code in logs.keys() - tables.keys():
        with suppress(reading.UnreadableError):
            if table := load(code):
                tables[code] = table
    return tables


def keep(table: Table) -> Table:
    with _lock:
        _kept[table.code] = table
        _kept.move_to_end(table.code)
        if len(_kept) > _TABLES_KEPT:
            _kept.popitem(last=False)
    return table
