"""A visit: one browser session's tables against the computer."""

from collections.abc import Callable, Sequence

from django.http import HttpRequest, HttpResponse
from msgspec.structs import replace

from game.rules.interface import Scores
from game.rules.match import rotate
from game.rules.record import Record
from rooms.models import Listing
from rooms.storage import database
from rooms.storage.database import DatabaseAwayError
from rooms.table import decisions
from rooms.table.changes import Change, Setup
from rooms.table.state import Table
from rooms.web import access, cookies

_OFFERED = 3


async def unfinished(request: HttpRequest) -> list[Listing]:
    """The newest first. The home page goes without these sooner than fail."""
    token = cookies.token_in(request.COOKIES, cookies.VISIT_COOKIE)
    if token is None:
        return []
    listings = Listing.objects.filter(visit=cookies.digest(token), status=Listing.Status.PLAYING).order_by("-pk")
    try:
        return await database.run(lambda: list(listings[:_OFFERED]))
    except DatabaseAwayError:
        return []


async def open_match(request: HttpRequest, setup: Setup) -> HttpResponse:
    return await _open(request, setup, decisions.against_computer)


async def open_practice(
    request: HttpRequest, setup: Setup, record: Record, seat: int, totals: Scores | None = None
) -> HttpResponse:
    """Redirects to a new table where the player has `seat` in the hand as `record` leaves it.

    `setup` needs a level. `totals` is the match score before that hand, in its seat order.
    """
    setup = replace(setup, practice=True, coach=True, voice=False)
    totals = totals and rotate(totals, seat)
    return await _open(request, setup, lambda table, key: decisions.practice(table, key, record, seat), totals)


async def _open(
    request: HttpRequest, setup: Setup, seat: Callable[[Table, str], Sequence[Change]], totals: Scores | None = None
) -> HttpResponse:
    token = cookies.token_in(request.COOKIES, cookies.VISIT_COOKIE) or cookies.new_token()
    key = cookies.digest(token)
    table = await access.open_table(request, setup, lambda table: seat(table, key), key, totals)
    response = access.to_table(table)
    cookies.give_visit(request, response, token)
    return response
