"""What a request does to a table. A decision returns the changes to store, or none if the table is already as asked.

It raises `RefusalError` for a request that does not fit. After a write conflict it is made again on the newer table, so
each decision checks everything that it relies on.
"""

from collections.abc import Callable, Sequence

from rooms.table.changes import Change
from rooms.table.state import Table

Decision = Callable[[Table], Sequence[Change]]
