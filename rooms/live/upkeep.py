"""Clears away idle tables. Every server process runs it, and two at once do no harm."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Collection
from datetime import timedelta
from typing import Any, ParamSpec

from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from game.rules.errors import RefusalError
from rooms.live.computer import Submit
from rooms.models import DailyDeal, Evening, Listing
from rooms.storage import database, presence, services, tickets
from rooms.storage.database import DatabaseAwayError
from rooms.table.changes import Change
from rooms.table.decisions import play
from rooms.table.state import Table

P = ParamSpec("P")
Find = Callable[[str], Awaitable[Table | None]]

HOUR = 60 * 60
COMPUTER_TABLE_SECONDS = 6 * HOUR
ROOM_SECONDS = 30 * 24 * HOUR
DAILY_SECONDS = 7 * 24 * HOUR
EXPIRED_LINK_SECONDS = 365 * 24 * HOUR

_INTERVAL_SECONDS = 60
_TABLES_A_SEARCH = 1000
_TABLES_A_TURN = 25
_ROWS_A_TURN = 500


async def run(find: Find, submit: Submit) -> None:
    while True:
        with contextlib.suppress(DatabaseAwayError):
            for is_room, lifetime in ((True, ROOM_SECONDS), (False, COMPUTER_TABLE_SECONDS)):
                while await _expire_some(find, submit, is_room, time.time() - lifetime):
                    pass
            for rows in _outdated():
                while await _gently(_delete_some, rows):
                    pass
        await asyncio.sleep(_INTERVAL_SECONDS)


async def _expire_some(find: Find, submit: Submit, is_room: bool, idle_since: float) -> int:
    codes, attended = await database.run(_idle_tables, is_room, idle_since)
    closed = [log_id for log_id in attended if await _close(find, submit, codes[log_id], idle_since)]
    count = await _gently(services.discard, closed) if closed else 0
    empty = [log_id for log_id in codes if log_id not in attended]
    for start in range(0, len(empty), _TABLES_A_TURN):
        count += await _gently(services.discard, empty[start : start + _TABLES_A_TURN], idle_since)
    return count


async def _close(find: Find, submit: Submit, code: str, idle_since: float) -> bool:
    """Closing goes through the log, so that whoever is at the table is told."""

    def expire(table: Table) -> list[Change]:
        return play.close(table, "expired") if table.changed_at <= idle_since else []

    try:
        table = await find(code)
        return bool(table and (await submit(table, expire)).closed)
    except DatabaseAwayError:
        raise
    except RefusalError:
        return False


async def _gently(work: Callable[P, int], /, *args: P.args, **kwargs: P.kwargs) -> int:
    """Rests as long as the work took, so that moves have the database for at least half of the time."""
    started = time.monotonic()
    count = await database.run(work, *args, **kwargs)
    await asyncio.sleep(time.monotonic() - started)
    return count


def _idle_tables(is_room: bool, idle_since: float) -> tuple[dict[int, str], Collection[int]]:
    """The codes of the oldest by their logs, and the logs of those where someone is connected."""
    idle = _listed_before(is_room, idle_since).exclude(log=None).order_by("active_at")
    codes = dict(idle.values_list("log_id", "code")[:_TABLES_A_SEARCH])
    return codes, set(presence.sockets_at(codes))


def _listed_before(is_room: bool, moment: float) -> QuerySet[Listing]:
    """`in` is used on the flag because SQLite will not match a bare boolean column to the index."""
    return Listing.objects.filter(is_room__in=[is_room], active_at__lt=moment)


def _outdated() -> list[QuerySet[Any]]:
    now = time.time()
    return [
        _listed_before(True, now - EXPIRED_LINK_SECONDS).filter(log=None),
        Evening.objects.filter(active_at__lt=now - ROOM_SECONDS),
        DailyDeal.objects.filter(day__lte=time.strftime("%Y-%m-%d", time.gmtime(now - DAILY_SECONDS))),
        tickets.outdated(),
        *presence.outdated(),
        AccessAttempt.objects.filter(attempt_time__lt=timezone.now() - timedelta(hours=1)),
        Session.objects.filter(expire_date__lt=timezone.now()),
    ]


def _delete_some(rows: QuerySet[Any]) -> int:
    return rows.filter(pk__in=rows.values("pk")[:_ROWS_A_TURN]).delete()[0]
