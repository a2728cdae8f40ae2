"""Phrases said to someone who is away, which wait for their return."""

from collections.abc import Collection

from rooms.table import changes
from rooms.table.changes import Change, Phrase
from rooms.table.decisions import checks
from rooms.table.state import Table

_MOST_KEPT = 5


def keep(table: Table, chair: int, phrase: Phrase, present: Collection[int]) -> list[Change]:
    away = [place for place, player in table.people() if place not in present and len(player.missed) < _MOST_KEPT]
    return [changes.Said(chair, phrase, tuple(away))] if away and not table.closed and checks.has_room(table) else []


def hear(table: Table, chair: int) -> list[Change]:
    return [changes.Heard(chair)] if table.player(chair).missed else []
