"""Every write to a table. These block, so the event loop calls them through `database.run`."""

import contextlib
import math
import secrets
import time
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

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


def open_table(opening: changes.Opened, seat_players: Decision, visit: str = "") -> Table:
    now = time.time()
    with store.brief_transaction():
        table = opened(store.create(), codes.new(), opening, now)
        seating = seat_players(table)
        table = after(table, seating, now)
        store.append(table.id, 0, [changes.encode(change) for change in (opening, *seating)], now)
        Listing.objects.create(
            code=table.code,
            log_id=table.id,
            is_room=table.is_room,
            voice=table.setup.voice,
            visit=visit,
            **_summary(table),
        )
    return table


def submit(table: Table, decide: Decision) -> Outcome:
    """Decides and stores. `table` may be out of date, so no answer is given until the log has borne it out."""
    while True:
        try:
            now, decided = time.time(), decide(table)
            changed = after(table, decided, now)
            if decided:
                _store(table, decided, changed)
                return Outcome(changed, decided)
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


def plain_move(table: Table, decide: Decision) -> Outcome | None:
    """What `submit` would give if `table` is up to date, for a move that needs only its own row. Nothing is stored."""
    with contextlib.suppress(RefusalError):
        match decided := decide(table):
            case [changes.Moved()]:
                changed = after(table, decided, time.time())
                if _summary(changed) == _summary(table):
                    return Outcome(changed, decided)
    return None


def store_moves(moves: Iterable[Outcome]) -> None:
    """Stores all of these plain moves, or none of them."""
    store.insert(
        [store.Row(table.id, table.revision, table.changed_at, changes.encode(move)) for table, (move,), _ in moves]
    )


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


def _store(before: Table, decided: Sequence[Change], changed: Table) -> None:
    bodies, summary = [changes.encode(change) for change in decided], _summary(changed)
    is_relisted, is_checkpoint = summary != _summary(before), checkpoints.is_due(before, changed)
    with store.brief_transaction() if is_relisted or is_checkpoint else contextlib.nullcontext():
        store.append(before.id, before.revision, bodies, changed.changed_at)
        if is_relisted or is_checkpoint:
            if not Listing.objects.filter(log_id=before.id).update(**summary):
                raise store.ConflictError  # the table is gone, which its foreign key would say only at the commit
            results.announce(before, changed)
        if is_checkpoint:
            checkpoints.save(changed)


def _summary(table: Table) -> dict[str, object]:
    phase, second = table.phase, int(table.changed_at)
    names = ", ".join(player.name for player in table.players if player and player.name)
    return {
        "game": table.setup.game,
        "names": names,
        "search": searchable(names),
        "status": phase if phase in ("waiting", "over", "closed") else "playing",
        # Each table's clock is offset, or every listing would fall due in the same second.
        "active_at": second - (second + table.id) % ACTIVITY_GRAIN_SECONDS,
    }
