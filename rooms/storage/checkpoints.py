"""Storing a table's checkpoints, and finding the one to fold on from."""

import contextlib
from collections.abc import Iterable
from typing import Literal

import msgspec
from django.db import connection

from game import store
from game.rules.errors import RefusalError
from rooms.models import Checkpoint
from rooms.table.checkpoints import VERSION, decode, encode
from rooms.table.state import Table

Unit = Literal["hand", "match"]

_COLUMNS = {
    "log_id": "int8",
    "version": "text",
    "revision": "int4",
    "hand_number": "int4",
    "match_number": "int4",
    "body": "text",
}


def is_due(before: Table, after: Table) -> bool:
    """At every deal but the first, which has nothing before it to skip."""
    return after.hands_dealt > max(1, before.hands_dealt)


def save(tables: Iterable[Table]) -> None:
    rows = [(each.id, VERSION, each.revision, each.hands_dealt, each.match.number, encode(each)) for each in tables]
    store.insert_secrets(Checkpoint._meta.db_table, _COLUMNS, rows)


def latest(log_id: int, after: int) -> Table | None:
    """If it is past that revision. Every load asks, so this is plain SQL."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT body FROM rooms_checkpoint WHERE log_id = %s AND version = %s AND revision > %s "
            "ORDER BY revision DESC LIMIT 1",
            [log_id, VERSION, after],
        )
        row = cursor.fetchone()
    return _decoded(row and row[0])


def last_before(log_id: int, unit: Unit, number: int) -> Table | None:
    """The last one from before a hand or a match."""
    earlier = Checkpoint.objects.filter(log_id=log_id, version=VERSION, **{f"{unit}_number__lt": number})
    return _decoded(earlier.order_by("-revision").values_list("body", flat=True).first())


def _decoded(body: str | None) -> Table | None:
    """A damaged one counts as none, since the log has it all."""
    with contextlib.suppress(msgspec.DecodeError, KeyError, RefusalError):
        return decode(body) if body else None
    return None
