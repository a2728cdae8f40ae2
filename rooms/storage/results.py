"""A finished match, as an event that other parts of the site can follow."""

from django.db import transaction
from django.dispatch import Signal, receiver
from msgspec import Struct

from game.rules.interface import Scores
from game.rules.match import Hand
from rooms import metrics
from rooms.table.state import Table

match_finished = Signal()
"""Sent with a `result`, inside the transaction that stores the match's end.

So whatever a receiver writes to the database is stored exactly once, by whichever process ended the match.
"""


class Result(Struct, frozen=True, kw_only=True):
    """Sides are in chair order."""

    table: int
    code: str
    """After a restore, a new table can get the id of one that expired. It never gets its code."""
    match: int
    game: str
    totals: Scores
    winner: int | None
    """None if the match was ended with no loser."""
    resigned: bool
    hand: Hand
    """The last one."""
    is_daily: bool


def is_finish(before: Table, after: Table) -> bool:
    return after.match.is_over and not before.match.is_over


def announce(before: Table, after: Table) -> None:
    match = after.match
    if is_finish(before, after) and after.hand:
        result = Result(
            table=after.id,
            code=after.code,
            match=match.number,
            game=after.setup.game,
            totals=match.totals_with(after.hand),
            winner=match.winner,
            resigned=match.resigned is not None,
            hand=after.hand,
            is_daily=bool(after.setup.daily),
        )
        match_finished.send(Result, result=result)


@receiver(match_finished)
def _count(result: Result, **_: object) -> None:
    transaction.on_commit(metrics.matches.labels(result.game).inc)
