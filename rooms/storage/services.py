"""Every write to a table. These block, so the event loop calls them through `database.run`."""

import math
import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from django.db import connection

from game import store
from game.rules.errors import RefusalError
from game.rules.seal import SECRET_BYTES
from rooms.models import Listing, searchable
from rooms.storage import checkpoints, reading, results
from rooms.table import changes, codes
from rooms.table.changes import Change
from rooms.table.decisions import Decision
from rooms.table.fold import after, opened
from rooms.table.state import Table

ACTIVITY_GRAIN_SECONDS = 300
"""A listing's `active_at` is only this fine, so that a move is nearly always one INSERT and nothing else."""


class GoneError(Exception):
    """The table has been deleted."""


class Outcome(NamedTuple):
    table: Table
    """The newest known, even after a refusal."""
    stored: Sequence[Change] = ()
    refusal: RefusalError | None = None


class Step(NamedTuple):
    """Changes that have been decided, and the table before and after them."""

    before: Table
    changes: Sequence[Change]
    after: Table


class _Summary(NamedTuple):
    """The columns of a listing that follow from the log."""

    game: str
    names: str
    search: str
    status: str
    active_at: int


def open_table(opening: changes.Opened, seat_players: Decision, visit: str = "") -> Table:
    with store.brief_transaction():
        step = take_step(opened(store.create(), codes.new(), opening, time.time()), seat_players)
        table = step.after
        store.insert(_rows(table, (opening, *step.changes)))
        Listing.objects.create(
            code=table.code,
            log_id=table.id,
            is_room=table.is_room,
            voice=table.setup.voice,
            visit=visit,
            **_summary(table)._asdict(),
        )
    return table


def submit(table: Table, decide: Decision) -> Outcome:
    """Decides and stores. `table` may be out of date, so no answer is given until the log has borne it out."""
    while True:
        try:
            step = take_step(table, decide)
            if step.changes:
                store_steps([step])
                return Outcome(step.after, step.changes)
            outcome: Outcome | None = Outcome(table)
        except RefusalError as refusal:
            outcome = Outcome(table, refusal=refusal)
        except store.ConflictError:
            outcome = None
        known, table = table, reading.catch_up(table)
        if table is known:
            if outcome is None:
                raise GoneError
            return outcome


def take_step(table: Table, decide: Decision) -> Step:
    """Nothing is stored."""
    decided = decide(table)
    return Step(table, decided, after(table, decided, time.time()))


def store_steps(steps: Sequence[Step]) -> None:
    """Stores all of them, or raises `ConflictError` and stores none. Most need only the one INSERT."""
    rows = [row for step in steps for row in _rows(step.after, step.changes)]
    relisted = {step.after.id: now for step in steps if (now := _summary(step.after)) != _summary(step.before)}
    dealt = [step.after for step in steps if checkpoints.is_due(step.before, step.after)]
    if not relisted and not dealt:
        store.insert(rows)
        return
    with store.brief_transaction():
        store.insert(rows)
        _relist(relisted)
        checkpoints.save(dealt)
        for step in steps:
            results.announce(step.before, step.after)


def discard(log_ids: Collection[int], idle_since: float = math.inf) -> int:
    """Deletes all that was played at those of these tables that have not changed since then, and says how many.

    A room keeps a bare listing, so that its link can say that it expired.
    """
    with store.brief_transaction():
        # A change to a table so long idle also updates its listing, so it comes wholly before this or finds it gone.
        locked = Listing.objects.filter(log_id__in=log_ids).select_for_update(skip_locked=True)
        ends = store.ends(list(locked.values_list("log_id", flat=True)))
        idle = [log_id for log_id, (_, at) in ends.items() if at <= idle_since]
        gone = Listing.objects.filter(log_id__in=idle)
        gone.filter(is_room=False).delete()
        gone.update(status=Listing.Status.EXPIRED, names="", search="", active_at=time.time())
        store.delete(idle)
    return len(idle)


def mark_restored() -> None:
    """Has every live hand dealt afresh and every next hand sealed again, without reading any log."""
    listings = Listing.objects.exclude(log=None).exclude(status=Listing.Status.CLOSED)
    logs = listings.values_list("log_id", flat=True).iterator()
    while ends := store.ends(list(islice(logs, 1000))):
        store.insert([store.Row(log_id, last + 1, at, _restored()) for log_id, (last, at) in ends.items()])


def _restored() -> str:
    return changes.encode(changes.Restored(secrets.token_bytes(SECRET_BYTES)))


def _rows(table: Table, stored: Sequence[Change]) -> list[store.Row]:
    numbered = enumerate(stored, table.revision - len(stored) + 1)
    return [store.Row(table.id, number, table.changed_at, changes.encode(change)) for number, change in numbered]


def _relist(summaries: Mapping[int, _Summary]) -> None:
    columns = ", ".join(f"{name} = %s" for name in _Summary._fields)
    with connection.cursor() as cursor:
        for log_id in sorted(summaries):  # in order, so that two writers cannot deadlock
            cursor.execute(f"UPDATE rooms_listing SET {columns} WHERE log_id = %s", [*summaries[log_id], log_id])
            if not cursor.rowcount:
                raise store.ConflictError  # the table is gone, which its foreign key would say only at the commit


def _summary(table: Table) -> _Summary:
    phase, second = table.phase, int(table.changed_at)
    names = ", ".join([player.name for player in table.players if player and player.name])
    status = phase if phase in ("waiting", "over", "closed") else "playing"
    # Each table's clock is offset, or every listing would fall due in the same second.
    active_at = second - (second + table.id) % ACTIVITY_GRAIN_SECONDS
    return _Summary(table.setup.game, names, searchable(names), status, active_at)
