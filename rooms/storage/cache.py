"""Tables that were loaded lately, kept so that each entry of a log is folded once."""

import asyncio
import threading
import time
from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from game import store
from rooms.storage import database, services
from rooms.table.state import Table

_ENTRIES_KEPT = 100_000
"""In all. A table counts as no fewer than a hundred, for what it holds besides."""
_ENTRIES_A_TURN = 16

_kept: OrderedDict[str, Table] = OrderedDict()
_weight = 0
_lock = threading.Lock()


class Loader:
    """Loads tables for the event loop. A long log takes a second to fold, and no move may wait for that."""

    def __init__(self) -> None:
        self._turns = [asyncio.Lock() for _ in range(64)]

    async def load(self, code: str) -> Table | None:
        async with self._turns[hash(code) % len(self._turns)]:  # those who wait find the table kept
            table, entries = await database.run(services.read, code, _kept.get(code))
            if table is None:
                return None
            for some in _in_turns(entries):
                await asyncio.sleep(0)
                table = services.fold(table, some)
            return _keep(table)


def load_many(logs: Mapping[str, int]) -> dict[str, Table]:
    """The tables with these codes and logs, for a thread of its own. One that cannot be read is left out."""
    known = {code: table for code in logs if (table := _kept.get(code))}
    grown = store.longer_than({table.id: table.revision for table in known.values()})
    tables = {code: table for code, table in known.items() if table.id not in grown}
    for code in logs.keys() - tables.keys():
        with suppress(services.UnreadableError):
            table, entries = services.read(code, known.get(code))
            for some in _in_turns(entries):
                time.sleep(0)  # or a move would wait 5 ms for the interpreter at each of its steps
                table = table and services.fold(table, some)
            if table:
                tables[code] = _keep(table)
    return tables


def _in_turns(entries: Sequence[store.Stored]) -> Iterator[Sequence[store.Stored]]:
    return (entries[start : start + _ENTRIES_A_TURN] for start in range(0, len(entries), _ENTRIES_A_TURN))


def _keep(table: Table) -> Table:
    global _weight
    with _lock:
        _weight += _weight_of(table) - _weight_of(_kept.pop(table.code, None))
        _kept[table.code] = table
        while _weight > _ENTRIES_KEPT:
            _weight -= _weight_of(_kept.popitem(last=False)[1])
    return table


def _weight_of(table: Table | None) -> int:
    return max(100, table.revision) if table else 0
