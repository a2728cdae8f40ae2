"""Every write to a table, and loading one. These block, so the event loop calls them through `database.run`."""

import contextlib
import logging
import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Max

from game import store
from game.models import Entry
from game.rules.errors import RefusalError
from game.rules.seal import SECRET_BYTES
from rooms.models import Listing, searchable
from rooms.storage import results
from rooms.table import changes, codes
from rooms.table.changes import Change
from rooms.table.decisions import Decision
from rooms.table.fold import after, opened
from rooms.table.state import Table

logger = logging.getLogger(__name__)

ACTIVITY_GRAIN_SECONDS = 300
"""A listing's `active_at` is only this fine, so that a move is nearly always one INSERT and nothing else."""


class GoneError(Exception):
    """The table has been deleted."""


class UnreadableError(RefusalError):
    """The table's log is damaged, or was written by a newer version. Work on many tables skips it and goes on."""

    def __init__(self) -> None:
        super().__init__("unreadable", "this table's log cannot be read")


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


def read(code: str, known: Table | None = None) -> tuple[Table | None, list[store.Stored]]:
    """The table as it was opened, or as it is `known`, and the entries still to be folded into it."""
    log_id = Listing.objects.filter(code=code).values_list("log_id", flat=True).first()
    if log_id and known:
        return known, store.read(log_id, after=known.revision)
    if log_id and (entries := store.read(log_id)):
        return begin(log_id, code, entries[0]), entries[1:]
    return None, []


def begin(log_id: int, code: str, first: store.Stored) -> Table:
    with _reading(log_id):
        opening = changes.decode(first.body)
        assert isinstance(opening, changes.Opened)
        return opened(log_id, code, opening, first.at)


def code_of(log_id: int) -> str | None:
    return Listing.objects.filter(log_id=log_id).values_list("code", flat=True).first()


def has_expired(code: str) -> bool:
    return Listing.objects.filter(code=code, log=None).exists()


def fold(table: Table, entries: Iterable[store.Stored]) -> Table:
    with _reading(table.id):
        for body, at in entries:
            table = after(table, [changes.decode(body)], at)
    return table


def catch_up(table: Table) -> Table:
    return fold(table, store.read(table.id, after=table.revision))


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
        known, table = table, catch_up(table)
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


def discard(code: str, log_id: int) -> None:
    """Deletes all that was played. A room keeps a bare listing, so that its link can say that it expired."""
    listing = Listing.objects.filter(code=code)
    with store.brief_transaction():
        listing.filter(is_room=True).update(status=Listing.Status.EXPIRED, names="", search="", active_at=time.time())
        listing.filter(is_room=False).delete()
        store.delete(log_id)


def mark_restored() -> None:
    """Has every live hand dealt afresh and every next hand sealed again, without reading any log."""
    logs = Listing.objects.exclude(log=None).exclude(status=Listing.Status.CLOSED).values("log_id")
    ends = Entry.objects.filter(log_id__in=logs).values_list("log_id").annotate(Max("number"), Max("at"))
    entries = []
    for log_id, last, at in ends:
        body = changes.encode(changes.Restored(secrets.token_bytes(SECRET_BYTES)))
        entries.append(Entry(log_id=log_id, number=last + 1, at=at, body=body))
    Entry.objects.bulk_create(entries, batch_size=1000)


@contextlib.contextmanager
def _reading(log_id: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        _report_once(log_id, type(error).__name__)  # not its text, which may quote a secret
        raise UnreadableError from None


@lru_cache(maxsize=1024)
def _report_once(log_id: int, cause: str) -> None:
    logger.error("Log %d cannot be read (%s), so its table is skipped", log_id, cause)


def _store(before: Table, decided: Sequence[Change], changed: Table) -> None:
    bodies = [changes.encode(change) for change in decided]
    if (summary := _summary(changed)) == _summary(before):
        store.append(before.id, before.revision, bodies, changed.changed_at)
        return
    with store.brief_transaction():
        store.append(before.id, before.revision, bodies, changed.changed_at)
        if not Listing.objects.filter(log_id=before.id).update(**summary):
            raise store.ConflictError  # the table is gone, which its foreign key would say only at the commit
        results.announce(before, changed)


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
