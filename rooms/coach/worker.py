"""The coach's own worker, at a lower priority than the computer's, so that it never delays a table's moves."""

import contextlib
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from bot.pool import Pool, WorkerLostError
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
    with contextlib.suppress(WorkerLostError):
        for game in GAMES:
            await pool().run("bot.coach.jobs:warm_up", game)


async def answer(request: HttpRequest, allowance: Allowance, job: str, *args: object) -> HttpResponse:
    """The JSON from one of the functions in bot.coach.jobs."""
    if not await allowance.limit.spend(access.address_of(request)):
        raise errors.over_limit(gettext("Your network has asked the coach for too much within an hour. Try later."))
    if pool().jobs < allowance.queue:
        with contextlib.suppress(WorkerLostError):
            return HttpResponse(await pool().run(f"bot.coach.jobs:{job}", *args), content_type="application/json")
    raise ProblemError(503, gettext("The coach is busy"), gettext("The coach is busy just now. Try again in a moment."))
