"""Folding a table out of its log. The plain functions block, so the event loop calls them with `database.run`."""

import contextlib
import logging
from collections.abc import Iterable, Iterator
from functools import lru_cache

from django.db import connection

from game import store
from game.rules.errors import RefusalError
from rooms.models import Listing
from rooms.storage import checkpoints, database
from rooms.storage.checkpoints import Unit
from rooms.table import changes
from rooms.table.fold import after, opened, put_away
from rooms.table.state import PastHand, Table

logger = logging.getLogger(__name__)

ENTRIES_A_PART = 100
"""More than one hand has, and few enough that no move waits long behind them."""


class UnreadableError(RefusalError):
    """The table's log is damaged, or was written by a newer version. Work on many tables skips it and goes on."""

    def __init__(self) -> None:
        super().__init__("unreadable", "this table's log cannot be read")


def load_part(code: str, known: Table | None = None) -> tuple[Table | None, bool]:
    """The table, if there is one, and whether more of its log may remain. If so, call again with that table.

    It starts from the table's last checkpoint, so more remains only after an upgrade or a restore.
    """
    with connection.cursor() as cursor:
        cursor.execute("SELECT log_id FROM rooms_listing WHERE code = %s", [code])
        (log_id,) = cursor.fetchone() or (None,)
    if log_id is None:
        return None, False
    start = checkpoints.latest(log_id, after=known.revision if known else 0) or known or _opened(log_id, code)
    if start is None:
        return None, False
    entries = store.read(log_id, after=start.revision, most=ENTRIES_A_PART)
    table, is_partial = fold(start, entries), len(entries) == ENTRIES_A_PART
    if is_partial:
        with contextlib.suppress(store.ConflictError):  # another process got there first
            checkpoints.save([table])
    return table, is_partial


def catch_up(table: Table) -> Table:
    return fold(table, store.read(table.id, after=table.revision))


def fold(table: Table, entries: Iterable[store.Stored]) -> Table:
    with _reading(table.id):
        for body, at in entries:
            table = after(table, [changes.decode(body)], at)
    return table


async def open_hands(table: Table, unit: Unit, number: int) -> list[PastHand]:
    """The hand with this number, or the hands of that match, if they were dealt and are no longer secret.

    It reads the log in parts, so that no move waits behind a long match.
    """
    if number > _number(table, unit):
        return []
    hands: list[PastHand | None] = []
    now = await database.run(_start_before, table, unit, number)
    while now:
        now, part = await database.run(_put_away_next, now, table, unit, number)
        hands += part
    if table.is_revealed:
        hands.append(table.as_past())
    return [hand for hand in hands if hand and number == (hand.number if unit == "hand" else hand.match)]


def code_of(log_id: int) -> str | None:
    return Listing.objects.filter(log_id=log_id).values_list("code", flat=True).first()


def has_expired(code: str) -> bool:
    return Listing.objects.filter(code=code, log=None).exists()


def _opened(log_id: int, code: str) -> Table | None:
    for body, at in store.read(log_id, most=1):
        with _reading(log_id):
            opening = changes.decode(body)
            assert isinstance(opening, changes.Opened)
            return opened(log_id, code, opening, at)
    return None


def _start_before(table: Table, unit: Unit, number: int) -> Table | None:
    return checkpoints.last_before(table.id, unit, number) or _opened(table.id, table.code)


def _put_away_next(now: Table, end: Table, unit: Unit, number: int) -> tuple[Table | None, list[PastHand | None]]:
    """The table to go on from, if more may follow, and the hands that one part of the log puts away."""
    entries = store.read(now.id, after=now.revision, most=min(ENTRIES_A_PART, end.revision - now.revision))
    hands = []
    with _reading(now.id):
        for body, at in entries:
            before, change = now, changes.decode(body)
            now = after(before, [change], at)
            hands.append(put_away(before, change, now))
            if _number(now, unit) > number:
                return None, hands
    return now if len(entries) == ENTRIES_A_PART else None, hands


def _number(table: Table, unit: Unit) -> int:
    return table.hands_dealt if unit == "hand" else table.match.number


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
