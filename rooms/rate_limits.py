"""Rate limits. Those for an address are counted in Redis if there is one, and in this process while it is away."""

import asyncio
import ipaddress
import math
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from django.conf import settings
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from game.rules.errors import RefusalError

T = TypeVar("T")

HOUR = 60 * 60
_BURST_SECONDS = 6
_REDIS_PATIENCE_SECONDS = 0.3
_REDIS_REST_SECONDS = 5


class _Counters:
    def __init__(self) -> None:
        self._local = FixedWindowRateLimiter(MemoryStorage())
        self._shared: FixedWindowRateLimiter | None = None
        self._rest_until = 0.0
        if url := settings.REDIS_URL:
            patience = _REDIS_PATIENCE_SECONDS
            storage = RedisStorage(
                url.replace("unix://", "redis+unix://"), socket_timeout=patience, socket_connect_timeout=patience
            )
            self._shared = FixedWindowRateLimiter(storage)

    async def ask(self, question: Callable[[FixedWindowRateLimiter], T]) -> T:
        if self._shared and time.monotonic() >= self._rest_until:
            try:
                return await asyncio.to_thread(question, self._shared)
            except RedisError:
                self._rest_until = time.monotonic() + _REDIS_REST_SECONDS
        return question(self._local)


_counters = cache(_Counters)


class Limit:
    """At most `amount` of something in a window, for each `who`."""

    def __init__(self, name: str, amount: int, seconds: int = HOUR) -> None:
        self.amount = amount
        self._item = RateLimitItemPerSecond(amount, seconds, namespace=f"spizzichino/{name}")

    async def spend(self, who: str) -> bool:
        """Counts one, and says whether it was within the limit."""
        return await _counters().ask(lambda counters: counters.hit(self._item, who))

    async def has_room(self, who: str) -> bool:
        return await _counters().ask(lambda counters: counters.test(self._item, who))

    async def seconds_left(self, who: str) -> int:
        """Until the count starts again."""
        window = await _counters().ask(lambda counters: counters.get_window_stats(self._item, who))
        return max(1, math.ceil(window.reset_time - time.time()))


class Bucket:
    """A token bucket, for what one socket sends."""

    __slots__ = ("_at", "_burst", "_rate", "_tokens")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._tokens, self._at = rate, burst, burst, time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._tokens, self._at = min(self._burst, self._tokens + (now - self._at) * self._rate), now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


def message_bucket(slack: int = 1) -> Bucket:
    rate = settings.MESSAGES_PER_SECOND * slack
    return Bucket(rate, rate * _BURST_SECONDS)


def too_fast() -> RefusalError:
    return RefusalError("too_fast", f"a socket may send {settings.MESSAGES_PER_SECOND} messages a second")


def network_of(address: str) -> str:
    """Whom an address's limits apply to. One IPv6 subscriber has a whole /64."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))
    return address


tables_made = Limit("tables", settings.TABLES_PER_HOUR)
codes_tried = Limit("codes", settings.WRONG_CODES_PER_HOUR)
_same_code = Limit("same-code", 1)
knocks = Limit("knocks", 30)


async def count_wrong_code(address: str, code: str) -> bool:
    """Says whether it was within the limit. A code counts once, however often it is tried."""
    guess = f"{address}/{code}"
    if not await _same_code.has_room(guess):
        return True
    # Only guesses within the limit are remembered, which bounds the memory for an address.
    is_within = await codes_tried.spend(address)
    if is_within:
        await _same_code.spend(guess)
    return is_within
