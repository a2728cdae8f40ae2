"""The turn clock of a table of strangers."""

from typing import NamedTuple

from rooms.table.state import Table


class Clock(NamedTuple):
    now: float
    up_since: float
    """Since when the server has been able to take moves. After an outage a turn has its whole time again."""

    def left(self, table: Table) -> float:
        assert table.setup.clock
        return table.setup.clock - (self.now - max(table.played_at, self.up_since))

    def overdue(self, table: Table) -> list[int]:
        """The chairs whose time has run out."""
        return table.awaited() if table.setup.clock and self.left(table) <= 0 else []
