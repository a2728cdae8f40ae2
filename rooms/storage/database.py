"""Runs database work off the event loop, on threads that keep their connections."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import ParamSpec, TypeVar

from django.db import InterfaceError, InternalError, OperationalError, connection

from game.rules.errors import RefusalError

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_SECONDS = 4
_OUTAGES = (OperationalError, InterfaceError, InternalError)  # the last is how a transaction's timeout is reported


class DatabaseAwayError(RefusalError):
    """The work may or may not have been done. Everything that a player sends is safe to send again."""

    def __init__(self) -> None:
        super().__init__("unavailable", "the database is not answering; try again in a moment")


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, and a second thread would only sleep in its busy handler.
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, thread_name_prefix="database")


def _reconnecting(work: Callable[[], T]) -> T:
    used = connection.connection
    try:
        return work()
    except _OUTAGES:
        # If a transaction could not even roll back, Django has already replaced the connection.
        if used is None or (connection.connection is used and connection.is_usable()):
            raise
        connection.close()
        return work()


async def run(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    loop = asyncio.get_running_loop()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await loop.run_in_executor(_threads(), _reconnecting, partial(work, *args, **kwargs))
    except (*_OUTAGES, TimeoutError) as error:
        raise DatabaseAwayError from error


def hear_out(shared: asyncio.Task[T]) -> None:
    """For when a shared task is done. If all who waited for it have left, asyncio would log its failure as unheard."""
    if not shared.cancelled():
        shared.exception()
