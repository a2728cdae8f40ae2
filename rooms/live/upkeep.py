"""Clears away idle tables. Every server process runs it, and two at once do no harm."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable

from django.db.models import Q

from game.rules.errors import RefusalError
from rooms.live.computer import Submit
from rooms.models import DailyDeal, Evening, Listing
from rooms.storage import database, presence, services, tickets
from rooms.storage.database import DatabaseAwayError
from rooms.table.changes import Change
from rooms.table.decisions import play
from rooms.table.state import Table

Find = Callable[[str], Awaitable[Table | None]]

HOUR = 60 * 60
COMPUTER_TABLE_SECONDS = 6 * HOUR
ROOM_SECONDS = 30 * 24 * HOUR
DAILY_SECONDS = 7 * 24 * HOUR
EXPIRED_LINK_SECONDS = 365 * 24 * HOUR

_INTERVAL_SECONDS = 60
_TABLES_A_SWEEP = 5000


async def run(find: Find, submit: Submit) -> None:
    while True:
        with contextlib.suppress(DatabaseAwayError):
            await _sweep(find, submit)
        await asyncio.sleep(_INTERVAL_SECONDS)


async def _sweep(find: Find, submit: Submit) -> None:
    for code, log_id in await database.run(_idle_tables):
        try:
            # Closing goes through the log, so a last-moment move wins or is refused, and anyone there is told.
            table = await find(code)
            is_due = bool(table and (await submit(table, _expire)).closed)
        except services.UnreadableError:
            is_due = True
        except DatabaseAwayError:
            raise
        except RefusalError:
            continue
        if is_due:
            await database.run(services.discard, code, log_id)
    await database.run(_forget)


def _expire(table: Table) -> list[Change]:
    lifetime = ROOM_SECONDS if table.is_room else COMPUTER_TABLE_SECONDS
    return play.close(table, "expired") if time.time() - table.changed_at >= lifetime else []


def _idle_tables() -> list[tuple[str, int]]:
    """`in` is used on the flag because SQLite will not match a bare boolean column to the index."""
    now = time.time()
    idle = Q(is_room__in=[True], active_at__lt=now - ROOM_SECONDS)
    idle |= Q(is_room__in=[False], active_at__lt=now - COMPUTER_TABLE_SECONDS)
    return list(Listing.objects.filter(idle).exclude(log=None).values_list("code", "log_id")[:_TABLES_A_SWEEP])


def _forget() -> None:
    Listing.objects.filter(is_room__in=[True], active_at__lt=time.time() - EXPIRED_LINK_SECONDS, log=None).delete()
    Evening.objects.filter(active_at__lt=time.time() - ROOM_SECONDS).delete()
    DailyDeal.objects.filter(day__lte=time.strftime("%Y-%m-%d", time.gmtime(time.time() - DAILY_SECONDS))).delete()
    presence.forget_old()
    tickets.forget_old()
