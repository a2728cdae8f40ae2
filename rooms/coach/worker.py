"""The coach's own worker, at a lower priority than the computer's, so that it never delays a table's moves."""

import contextlib
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from bot.pool import JobFailedError, Pool
from game.rules import GAMES
from rooms.rate_limits import Limit
from rooms.web import access, errors
from rooms.web.errors import ProblemError


class Allowance(NamedTuple):
    limit: Limit
    queue: int
    """A job is refused while the worker has this many."""


ADVICE = Allowance(Limit("advice", settings.ADVICE_PER_HOUR), queue=32)
# A review is some forty times a hint's work. Its short queue bounds how long a hint can wait.
REVIEWS = Allowance(Limit("reviews", settings.REVIEWS_PER_HOUR), queue=4)


@cache
def pool() -> Pool:
    return Pool(1, niceness=15)


async def warm_up() -> None:
    with contextlib.suppress(JobFailedError):
        for name, game in GAMES.items():
            if game.has_coach:
                await pool().run("bot.coach.jobs:warm_up", name)


async def answer(
    request: HttpRequest, allowance: Allowance, job: str, *args: object, module: str = "bot.coach.jobs"
) -> HttpResponse:
    """The JSON from one of the functions in `module`. An answer of "busy" costs the address nothing."""
    address, limit = access.address_of(request), allowance.limit
    if not await limit.has_room(address):
        message = gettext("Your network has asked the coach for too much within an hour. Try later.")
        raise errors.over_limit(message, await limit.seconds_left(address))
    is_busy = pool().jobs >= allowance.queue
    try:
        if not is_busy:
            return HttpResponse(await pool().run(f"{module}:{job}", *args), content_type="application/json")
    except JobFailedError:
        is_busy = True
    finally:
        if not is_busy:  # charged even if the asker has hung up, since the work is done anyway
            await limit.spend(address)
    raise ProblemError(503, gettext("The coach is busy"), gettext("The coach is busy just now. Try again in a moment."))
