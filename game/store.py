"""Reading and appending to logs. These run for every move, so they are plain SQL."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.db import IntegrityError, connection, transaction

from game.models import Log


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
    ordered = sorted(rows)  # so that two writers cannot deadlock
    try:
        (_copy if connection.vendor == "postgresql" else _insert)(ordered)
    except IntegrityError:
        raise ConflictError from None


def _insert(rows: Sequence[Row]) -> None:
    places, values = ", ".join(["(%s, %s, %s, %s)"] * len(rows)), [value for row in rows for value in row]
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO game_entry (log_id, number, at, body) VALUES {places}", values)


def _copy(rows: Sequence[Row]) -> None:
    """PostgreSQL can log a statement and its parameters, deal secrets included. It never logs a binary COPY's rows."""
    statement = "COPY game_entry (log_id, number, at, body) FROM STDIN (FORMAT BINARY)"
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(statement) as copy:
        copy.set_types(["int8", "int4", "float8", "text"])
        for row in rows:
            copy.write_row(row)


def read(log_id: int, after: int = 0) -> list[Stored]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT body, at FROM game_entry WHERE log_id = %s AND number > %s ORDER BY number", [log_id, after]
        )
        return [Stored(*row) for row in cursor.fetchall()]


def longer_than(lengths: Mapping[int, int]) -> set[int]:
    """Which of these logs have grown past the given length. It costs one index probe a log, however long."""
    if not lengths:
        return set()
    known = ", ".join(f"({log_id:d}, {length:d})" for log_id, length in lengths.items())
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT column1 FROM (VALUES {known}) AS known "
            "WHERE (SELECT 1 FROM game_entry WHERE log_id = column1 AND number = column2 + 1) = 1"
        )
        return {log_id for (log_id,) in cursor.fetchall()}
