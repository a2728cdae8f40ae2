"""The coach's own worker, at a lower priority than the computer's, so that it never delays a table's moves."""

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import ClassVar, NamedTuple, Self

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from bot.pool import JobFailedError, Pool
from game.rules import GAMES
from rooms.rate_limits import Limit
from rooms.web import access, errors
from rooms.web.errors import ProblemError

JOBS = "bot.coach.jobs"


class Allowance(NamedTuple):
    limit: Limit
    rank: int
    """The worker takes lower ranks first."""
    queue: int
    """A request is refused while this many of its kind are unanswered."""


ADVICE = Allowance(Limit("advice", settings.ADVICE_PER_HOUR), rank=0, queue=32)
REVIEWS = Allowance(Limit("reviews", settings.REVIEWS_PER_HOUR), rank=1, queue=100)
# Nobody is waiting for these, so they go last and use up nobody's reviews.
LOSSES = Allowance(Limit("losses", settings.REVIEWS_PER_HOUR), rank=2, queue=2)
_WARM_UP_RANK = 3


@cache
def pool() -> Pool:
    return Pool(1, niceness=15, module=JOBS)


async def warm_up() -> None:
    with contextlib.suppress(JobFailedError):
        for name, game in GAMES.items():
            if game.has_coach:
                await pool().run(f"{JOBS}:warm_up", name, rank=_WARM_UP_RANK)


class Place:
    """A request's place in the line for its kind, held for the length of an `async with`."""

    _lines: ClassVar[defaultdict[int, list["Place"]]] = defaultdict(list)

    def __init__(self, request: HttpRequest, allowance: Allowance) -> None:
        self._address, self._allowance = access.address_of(request), allowance
        self._line, self._since = self._lines[allowance.rank], time.monotonic()
        self.done = 0
        """How many of its jobs."""

    @property
    def ahead(self) -> int:
        return self._line.index(self) if self in self._line else len(self._line)

    async def __aenter__(self) -> Self:
        """A refusal for a full line costs the address nothing."""
        limit = self._allowance.limit
        if len(self._line) >= self._allowance.queue:
            raise _busy()
        self._line.append(self)
        try:
            if not await limit.spend(self._address):
                message = gettext("Your network has asked the coach for too much within an hour. Try later.")
                raise errors.over_limit(message, await limit.seconds_left(self._address))
        except BaseException:
            self._line.remove(self)
            raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._line.remove(self)

    async def run(self, function: str, *args: object) -> bytes:
        """Before any job of those who came later."""
        try:
            result: bytes = await pool().run(function, *args, rank=self._allowance.rank, due=self._since)
        except JobFailedError:
            raise _busy() from None
        self.done += 1
        return result

    async def run_each(self, function: str, arguments: Iterable[tuple[object, ...]]) -> list[bytes]:
        """If one job fails, the rest are dropped."""
        jobs = [asyncio.create_task(self.run(function, *each)) for each in arguments]
        try:
            return await asyncio.gather(*jobs)
        finally:
            for job in jobs:
                job.cancel()


async def answer(
    request: HttpRequest, allowance: Allowance, job: str, *args: object, module: str = JOBS
) -> HttpResponse:
    """The JSON from one of the functions in `module`."""
    async with Place(request, allowance) as place:
        return HttpResponse(await place.run(f"{module}:{job}", *args), content_type="application/json")


def _busy() -> ProblemError:
    return ProblemError(
        503, gettext("The coach is busy"), gettext("The coach is busy just now. Try again in a moment.")
    )
