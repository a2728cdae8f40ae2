"""Refusals that several decisions share."""

from game.rules.errors import RefusalError
from game.rules.match import Hand
from rooms.table.state import Table


def chair_of(table: Table, key: str | None) -> int:
    chair = table.chair_of(key) if key else None
    if chair is None:
        raise RefusalError("not_seated", "no seat at this table is yours")
    return chair


def still_in(table: Table, key: str | None, chair: int | None) -> int:
    """The chair may just have been given away or swapped, and a cut that was made for it fits no other."""
    if chair_of(table, key) != chair or chair is None:
        raise RefusalError("stale", "you have changed chairs")
    return chair


def hand_named(table: Table, number: int) -> Hand:
    is_open(table)
    if table.hand is None:
        raise RefusalError("not_dealt", "the table is still waiting for a player")
    if table.hand.number != number:
        raise RefusalError("stale", f"the hand on the table is number {table.hand.number}")
    return table.hand


def has_room(table: Table) -> bool:
    """For requests that play no card, so that they cannot grow a log without end. Play never comes near this."""
    return table.revision < 500 + 100 * table.hands_dealt


def may_grow(table: Table) -> None:
    if not has_room(table):
        raise RefusalError("too_many_changes", "this table has had too many requests; play on first")


def is_open(table: Table) -> None:
    if table.closed:
        raise RefusalError("closed", "this table is closed")


def match_is_on(table: Table) -> None:
    if table.match.is_over:
        raise RefusalError("match_over", "the match is over")


def among_friends(table: Table) -> None:
    if table.is_arranged:
        raise RefusalError("arranged", "that is not allowed between strangers or at a club evening")


def has_chair(table: Table, chair: int) -> None:
    if chair >= len(table.players):
        raise RefusalError("no_such_chair", f"the chairs are numbered from 0 to {len(table.players) - 1}")


def not_away() -> RefusalError:
    return RefusalError("not_away", "that seat's player has been at the table in the last two minutes")
