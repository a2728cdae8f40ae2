"""Reading and appending to logs. These run for every move, so they are SQL that SQLite and PostgreSQL share."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.db import IntegrityError, connection, transaction

from game.models import Log

_LOGS_A_QUERY = 400  # keeps under the 999 parameters of an old SQLite


class Stored(NamedTuple):
    body: str
    at: float


class Row(NamedTuple):
    log_id: int
    number: int
    at: float
    body: str


class ConflictError(Exception):
    """The log is not as long as the writer thought, or it has been deleted. Nothing was written."""


@contextlib.contextmanager
def brief_transaction() -> Iterator[None]:
    """If this process hangs or its machine vanishes half way, PostgreSQL frees the rows for the other processes."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET LOCAL idle_in_transaction_session_timeout = '3s'")
        yield


def create() -> int:
    return Log.objects.create().pk


def delete(log_id: int) -> None:
    Log.objects.filter(pk=log_id).delete()


def append(log_id: int, length: int, bodies: Sequence[str], at: float) -> None:
    """Adds all of `bodies` to a log that has `length` entries, or none of them."""
    insert([Row(log_id, number, at, body) for number, body in enumerate(bodies, length + 1)])


def insert(rows: Sequence[Row]) -> None:
    """Adds all of the rows, which may be for many logs, or none of them. One statement needs no transaction."""
    places = ", ".join(["(%s, %s, %s, %s)"] * len(rows))
    values = [value for row in sorted(rows) for value in row]  # in one order, so that two writers cannot deadlock
    try:
        with connection.cursor() as cursor:
            cursor.execute(f"INSERT INTO game_entry (log_id, number, at, body) VALUES {places}", values)
    except IntegrityError:
        raise ConflictError from None


def read(log_id: int, after: int = 0) -> list[Stored]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT body, at FROM game_entry WHERE log_id = %s AND number > %s ORDER BY number", [log_id, after]
        )
        return [Stored(*row) for row in cursor.fetchall()]


def longer_than(lengths: Mapping[int, int]) -> set[int]:
    """Which of these logs have grown past the given length. It costs one index probe a log, however long."""
    known = list(lengths.items())
    grown: set[int] = set()
    with connection.cursor() as cursor:
        for start in range(0, len(known), _LOGS_A_QUERY):
            batch = known[start : start + _LOGS_A_QUERY]
            cursor.execute(
                f"SELECT column1 FROM (VALUES {', '.join(['(%s, %s)'] * len(batch))}) AS known "
                "WHERE (SELECT 1 FROM game_entry WHERE log_id = column1 AND number = column2 + 1) = 1",
                [value for pair in batch for value in pair],
            )
            grown.update(log_id for (log_id,) in cursor.fetchall())
    return grown
