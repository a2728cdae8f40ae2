"""Group commit: the moves that arrive while the database is busy share its next statement, and so its next flush."""

import asyncio
import contextlib

from game.store import ConflictError
from rooms.storage import database, services
from rooms.storage.services import Outcome
from rooms.table.decisions import Decision
from rooms.table.state import Table


class GroupCommit:
    def __init__(self) -> None:
        self._waiting: list[Outcome] = []
        self._next_commit: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()

    async def submit(self, table: Table, decide: Decision) -> Outcome:
        """`services.submit` gets whatever is not a plain move, and every move of a group that had a conflict."""
        if move := services.plain_move(table, decide):
            with contextlib.suppress(ConflictError):
                await self._join_group(move)
                return move
        return await database.run(services.submit, table, decide)

    async def _join_group(self, move: Outcome) -> None:
        if self._next_commit is None:
            self._waiting = []
            self._next_commit = asyncio.create_task(self._commit(self._waiting))
            # If every player has left by the time that it fails, asyncio would log the failure as unheard.
            self._next_commit.add_done_callback(lambda commit: commit.cancelled() or commit.exception())
        self._waiting.append(move)
        await asyncio.shield(self._next_commit)  # one player's leaving must not cancel the others' moves

    async def _commit(self, moves: list[Outcome]) -> None:
        async with self._turn:
            self._next_commit = None
            await database.run(services.store_moves, moves)
