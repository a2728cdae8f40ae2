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
from rooms.table.changes import Change, Opened, Setup
from rooms.table.decisions import seating
from rooms.table.state import Table
from rooms.web import access, cookies


async def unfinished(request: HttpRequest) -> list[str]:
    """Their codes, the newest first. The home page goes without these sooner than fail."""
    tokens = (cookies.token_in(request.COOKIES, name) for name in (cookies.VISIT_COOKIE, cookies.DAILY_COOKIE))
    if not (keys := [cookies.digest(token) for token in tokens if token]):
        return []
    listings = Listing.objects.filter(visit__in=keys, status=Listing.Status.PLAYING).order_by("-pk")
    try:
        return await database.run(lambda: list(listings.values_list("code", flat=True)))
    except DatabaseAwayError:
        return []


async def open_match(request: HttpRequest, setup: Setup) -> HttpResponse:
    return await _open(request, Opened(setup, access="visit"), seating.against_computer)


async def open_practice(request: HttpRequest, setup: Setup, record: Record, seat: int, totals: Scores) -> HttpResponse:
    """Redirects from a review to a new table where the player has `seat` in the hand as `record` leaves it.

    `setup` needs a level. `totals` is the match score before that hand, in its seat order.
    """
    setup = replace(setup, practice=True, coach=True, voice=False, bar=False, daily="")
    opening = Opened(setup, rotate(totals, seat), "visit", review=request.path.removesuffix("again"))
    return await _open(request, opening, lambda table, key: seating.practice(table, key, record, seat))


async def _open(request: HttpRequest, opening: Opened, seat: Callable[[Table, str], Sequence[Change]]) -> HttpResponse:
    token = cookies.token_in(request.COOKIES, cookies.VISIT_COOKIE) or cookies.new_token()
    key = cookies.digest(token)
    table = await access.open_table(request, opening, lambda table: seat(table, key), key)
    response = access.to_table(table)
    cookies.give_for_session(request, response, cookies.VISIT_COOKIE, token)
    return response
