"""What every view of a table starts with: finding it, within the limits, and knowing who is asking."""

import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

from rooms import metrics, rate_limits
from rooms.live.hub import hub
from rooms.live.upkeep import COMPUTER_TABLE_SECONDS, ROOM_SECONDS
from rooms.storage import cache, database, reading, services
from rooms.table.changes import Opened
from rooms.table.decisions import Decision
from rooms.table.state import Table
from rooms.web import cookies, errors
from rooms.web.errors import ProblemError


def address_of(request: HttpRequest) -> str:
    return rate_limits.network_of(request.META.get("REMOTE_ADDR", ""))


def absolute(request: HttpRequest, path: str) -> str:
    return str(settings.SITE_URL) + path if settings.SITE_URL else request.build_absolute_uri(path)


def chair_of(request: HttpRequest, table: Table) -> int | None:
    key = cookies.key_for(table, request.COOKIES)
    return table.chair_of(key) if key else None


def to_table(table: Table) -> HttpResponse:
    return redirect("table", table.code)


async def find(request: HttpRequest, code: str | None) -> Table:
    """A right code is never refused. What keeps guessers out is the 60 bits of a code, not the limit on wrong ones."""
    if code and (table := await hub().find(code)):
        return table
    has_expired = await database.run(reading.has_expired, code) if code else False
    if has_expired:
        message = gettext("Nobody had played at it for %(days)s days, so it was cleared away. You can start a new one.")
        raise ProblemError(410, gettext("This table has expired"), message % {"days": ROOM_SECONDS // 86400})
    if code and not await rate_limits.count_wrong_code(address_of(request), code):
        message = gettext("No table has this code, and many wrong codes have come from your network. Check the link.")
        raise errors.over_limit(message, await rate_limits.codes_tried.seconds_left(address_of(request)))
    message = gettext(
        "Check the code or the link: a code has twelve letters and digits. "
        "A table against the computer is cleared away after %(hours)s idle hours."
    )
    raise ProblemError(404, gettext("No such table"), message % {"hours": COMPUTER_TABLE_SECONDS // 3600})


async def watched(token: str) -> Table | None:
    """The table that an onlooker's token is for, unless the token has been withdrawn."""
    code = await database.run(reading.code_of, int(token.partition("-")[0], 16))
    table = await hub().find(code) if code else None
    return table if table and secrets.compare_digest(table.watch_token, token) else None


async def find_watched(token: str) -> Table:
    if table := await watched(token):
        return table
    message = gettext("The players have withdrawn this link, or their table has been cleared away.")
    raise ProblemError(404, gettext("Nothing to watch"), message)


async def find_seated(request: HttpRequest, code: str) -> tuple[Table, int]:
    """The table and the asker's chair at it."""
    table = await find(request, code)
    chair = chair_of(request, table)
    if chair is None:
        raise errors.not_seated()
    return table, chair


async def count_new_table(request: HttpRequest) -> None:
    if not await rate_limits.tables_made.spend(address_of(request)):
        message = gettext("Your network has opened %(limit)s tables within an hour, which is the limit. Try later.")
        seconds = await rate_limits.tables_made.seconds_left(address_of(request))
        raise errors.over_limit(message % {"limit": rate_limits.tables_made.amount}, seconds)


async def open_table(request: HttpRequest, opening: Opened, seat_players: Decision, visit: str = "") -> Table:
    await count_new_table(request)
    table = await database.run(services.open_table, opening, seat_players, visit)
    cache.keep(table)  # so that a newcomer is not behind the crowd that a restart brings back
    metrics.opened.labels(table.setup.game, "room" if table.is_room else "computer").inc()
    return table
