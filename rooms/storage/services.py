"""Every write to a table, and loading one. These block, so the event loop calls them through `database.run`."""

import contextlib
import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game import store
from game.rules.errors import RefusalError
from game.rules.interface import Scores
from rooms.models import Listing
from rooms.table import changes, codes
from rooms.table.changes import Change, Setup
from rooms.table.decisions import Decision
from rooms.table.state import Table, opened

ACTIVITY_GRAIN_SECONDS = 300
"""A listing's `active_at` is only this fine, so that a move is nearly always one INSERT and nothing else."""


class GoneError(Exception):
    """The table has been deleted."""


class Outcome(NamedTuple):
    table: Table
    """The newest known, even after a refusal."""
    stored: Sequence[Change] = ()
    refusal: RefusalError | None = None


def open_table(setup: Setup, seat_players: Decision, visit: str = "", totals: Scores | None = None) -> Table:
    now, opening = time.time(), changes.Opened(setup, totals)
    with store.brief_transaction():
        table = opened(store.create(), codes.new(), opening, now)
        seating = seat_players(table)
        table = _after(table, seating, now)
        store.append(table.id, 0, [changes.encode(change) for change in (opening, *seating)], now)
        Listing.objects.create(
            code=table.code,
            log_id=table.id,
            game=setup.game,
            is_room=table.is_room,
            voice=setup.voice,
            visit=visit,
            **_summary(table),
        )
    return table


def read(code: str, known: Table | None = None) -> tuple[Table | None, list[store.Stored]]:
    """The table as it was opened, or as it is `known`, and the entries still to be folded into it."""
    log_id = Listing.objects.filter(code=code).values_list("log_id", flat=True).first()
    if log_id and known:
        return known, store.read(log_id, after=known.revision)
    if log_id and (entries := store.read(log_id)):
        return begin(log_id, code, entries[0]), entries[1:]
    return None, []


def begin(log_id: int, code: str, first: store.Stored) -> Table:
    opening = changes.decode(first.body)
    assert isinstance(opening, changes.Opened)
    return opened(log_id, code, opening, first.at)


def has_expired(code: str) -> bool:
    return Listing.objects.filter(code=code, log=None).exists()


def fold(table: Table, entries: Iterable[store.Stored]) -> Table:
    for body, at in entries:
        table = table.after(changes.decode(body), at)
    return table


def catch_up(table: Table) -> Table:
    return fold(table, store.read(table.id, after=table.revision))


def submit(table: Table, decide: Decision) -> Outcome:
    """Decides and stores. `table` may be out of date, so no answer is given until the log has borne it out."""
    while True:
        try:
            now, decided = time.time(), decide(table)
            changed = _after(table, decided, now)
            if decided:
                _store(table, decided, changed)
                return Outcome(changed, decided)
            outcome: Outcome | None = Outcome(table)
        except RefusalError as refusal:
            outcome = Outcome(table, refusal=refusal)
        except store.ConflictError:
            outcome = None
        known, table = table, catch_up(table)
        if table is known:
            if outcome is None:
                raise GoneError
            return outcome


def plain_move(table: Table, decide: Decision) -> Outcome | None:
    """What `submit` would give if `table` is up to date, for a move that needs only its own row. Nothing is stored."""
    with contextlib.suppress(RefusalError):
        match decided := decide(table):
            case [changes.Moved() as move]:
                changed = table.after(move, time.time())
                if _summary(changed) == _summary(table):
                    return Outcome(changed, decided)
    return None


def store_moves(moves: Iterable[Outcome]) -> None:
    """Stores all of these plain moves, or none of them."""
    store.insert(
        [store.Row(table.id, table.revision, table.changed_at, changes.encode(move)) for table, (move,), _ in moves]
    )


def discard(table: Table) -> None:
    """Deletes all that was played. A room keeps a bare listing, so that its link can say that it expired."""
    listing = Listing.objects.filter(code=table.code)
    with store.brief_transaction():
        if table.is_room:
            listing.update(status=Listing.Status.EXPIRED, names="", active_at=time.time())
        else:
            listing.delete()
        store.delete(table.id)


def _after(table: Table, decided: Iterable[Change], now: float) -> Table:
    for change in decided:
        table = table.after(change, now)
    return table


def _store(before: Table, decided: Sequence[Change], after: Table) -> None:
    bodies = [changes.encode(change) for change in decided]
    if (summary := _summary(after)) == _summary(before):
        store.append(before.id, before.revision, bodies, after.changed_at)
        return
    with store.brief_transaction():
        store.append(before.id, before.revision, bodies, after.changed_at)
        if not Listing.objects.filter(log_id=before.id).update(**summary):
            raise store.ConflictError  # the table is gone, which its foreign key would say only at the commit


def _summary(table: Table) -> dict[str, object]:
    phase, second = table.phase, int(table.changed_at)
    return {
        "names": ", ".join(player.name for player in table.players if player and player.name),
        "status": phase if phase in ("waiting", "over", "closed") else "playing",
        # Each table's clock is offset, or every listing would fall due in the same second.
        "active_at": second - (second + table.id) % ACTIVITY_GRAIN_SECONDS,
    }
