"""Reading and appending to logs. These run for every move, so they are plain SQL."""

import contextlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django.db import IntegrityError, connection, transaction

from game.models import Log

ENTRY_COLUMNS = {"log_id": "int8", "number": "int4", "at": "float8", "body": "text"}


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


def delete(log_ids: Collection[int]) -> None:
    Log.objects.filter(pk__in=log_ids).delete()


def insert(rows: Sequence[Row]) -> None:
    """Adds all of the rows, which may be for many logs, or none of them. One statement needs no transaction."""
    insert_secrets("game_entry", ENTRY_COLUMNS, sorted(rows))  # in order, so that two writers cannot deadlock


def insert_secrets(table: str, columns: Mapping[str, str], rows: Sequence[Sequence[Any]]) -> None:
    """PostgreSQL can log a statement and its parameters, deal secrets included. It never logs a binary COPY's rows.

    `columns` gives each one's PostgreSQL type. Raises `ConflictError` if a key is taken or a log is gone.
    """
    if not rows:
        return
    target = f"{table} ({', '.join(columns)})"
    try:
        with connection.cursor() as cursor:
            if connection.vendor != "postgresql":
                places = ", ".join([f"({', '.join(['%s'] * len(columns))})"] * len(rows))
                cursor.execute(f"INSERT INTO {target} VALUES {places}", [value for row in rows for value in row])
                return
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN (FORMAT BINARY)") as copy:
                copy.set_types(list(columns.values()))
                for row in rows:
                    copy.write_row(row)
    except IntegrityError:
        raise ConflictError from None


def read(log_id: int, after: int = 0, most: int = 2**31) -> list[Stored]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT body, at FROM game_entry WHERE log_id = %s AND number > %s ORDER BY number LIMIT %s",
            [log_id, after, most],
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


def ends(log_ids: Collection[int]) -> dict[int, tuple[int, float]]:
    """The number and time of each log's last entry. An empty log has 0 for both."""
    if not log_ids:
        return {}
    last = "FROM game_entry WHERE log_id = game_log.id ORDER BY number DESC LIMIT 1"
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT id, (SELECT number {last}), (SELECT at {last}) FROM game_log "
            f"WHERE id IN ({', '.join(f'{log_id:d}' for log_id in log_ids)})"
        )
        return {log_id: (number or 0, at or 0) for log_id, number, at in cursor.fetchall()}
