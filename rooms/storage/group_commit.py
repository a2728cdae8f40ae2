"""Group commit: the moves that arrive while the database is busy share its next statement, and so its next flush."""

import contextlib

from game.rules.errors import RefusalError
from game.store import ConflictError
from rooms.storage import database, results, services
from rooms.storage.batches import Batches
from rooms.storage.services import Outcome, Step
from rooms.table.decisions import Decision
from rooms.table.state import Table

_LINGER_SECONDS = 0.015


class GroupCommit:
    def __init__(self) -> None:
        self._steps: Batches[Step] = Batches(lambda steps: database.run(services.store_steps, steps), _LINGER_SECONDS)

    async def submit(self, table: Table, decide: Decision) -> Outcome:
        """What cannot go in a group, and all of a group that had a conflict, goes to `services.submit` alone."""
        if step := _for_a_group(table, decide):
            with contextlib.suppress(ConflictError):
                await self._steps.join(step)
                return Outcome(step.after, step.changes)
        return await database.run(services.submit, table, decide)


def _for_a_group(table: Table, decide: Decision) -> Step | None:
    """A refusal must be checked against the log. A match's end has receivers, which must not fail other tables."""
    with contextlib.suppress(RefusalError):
        step = services.take_step(table, decide)
        return step if step.changes and not results.is_finish(step.before, step.after) else None
    return None
