"""Group commit: the moves that arrive while the database is busy share its next statement, and so its next flush."""

import contextlib

from game.store import ConflictError
from rooms.storage import database, services
from rooms.storage.batches import Batches
from rooms.storage.services import Outcome
from rooms.table.decisions import Decision
from rooms.table.state import Table


class GroupCommit:
    def __init__(self) -> None:
        self._moves: Batches[Outcome] = Batches(lambda moves: database.run(services.store_moves, moves))

    async def submit(self, table: Table, decide: Decision) -> Outcome:
        """`services.submit` gets whatever is not a plain move, and every move of a group that had a conflict."""
        if move := services.plain_move(table, decide):
            with contextlib.suppress(ConflictError):
                await self._moves.join(move)
                return move
        return await database.run(services.submit, table, decide)
