"""Loading a table that has no socket here. A long log takes a second to fold, and no move may wait for that."""

import asyncio
from collections import OrderedDict

from game.store import Stored
from rooms.storage import database, services
from rooms.table.state import Table

_ENTRIES_A_TURN = 25
_LONG_LOG = 500
_LONG_TABLES_KEPT = 32


class Loader:
    def __init__(self) -> None:
        self._kept: OrderedDict[str, Table] = OrderedDict()
        self._one_long_log = asyncio.Lock()

    async def load(self, code: str) -> Table | None:
        table, entries = await self._read(code)
        if len(entries) < _LONG_LOG:
            return await self._fold(table, entries)
        del entries
        async with self._one_long_log:
            return await self._fold(*await self._read(code))  # whoever went first may have kept this very table

    async def _read(self, code: str) -> tuple[Table | None, list[Stored]]:
        return await database.run(services.read, code, self._kept.get(code))

    async def _fold(self, table: Table | None, entries: list[Stored]) -> Table | None:
        if table is None:
            return None
        for start in range(0, len(entries), _ENTRIES_A_TURN):
            await asyncio.sleep(0)
            table = services.fold(table, entries[start : start + _ENTRIES_A_TURN])
        if table.revision >= _LONG_LOG:
            self._kept[table.code] = table
            self._kept.move_to_end(table.code)
            if len(self._kept) > _LONG_TABLES_KEPT:
                self._kept.popitem(last=False)
        return table
