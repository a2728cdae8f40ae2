"""When the next hand is dealt, and how."""

import secrets

from game.rules.errors import RefusalError
from game.rules.seal import COMPUTER_CUT, SECRET_BYTES
from rooms.table import changes, fold
from rooms.table.changes import Change
from rooms.table.state import Table

MAX_HANDS = 1000


def deal(table: Table, first: int | None = None) -> list[Change]:
    """Seals a hand, which the computers cut at once. Without `first`, the dealer is drawn."""
    if table.hands_dealt >= MAX_HANDS:
        raise RefusalError("too_many_hands", f"a table deals {MAX_HANDS} hands at most; open another")
    first = secrets.randbelow(table.game.seats) if first is None else first
    cuts = (changes.Cut(chair, COMPUTER_CUT) for chair, player in table.seated() if player.level)
    return [changes.Dealt(first, secrets.token_bytes(SECRET_BYTES)), *cuts]


def afresh(table: Table) -> list[Change]:
    """Voids a live hand. The same dealer deals again."""
    return deal(table, table.hand.first) if table.hand and table.is_hand_live else []


def if_due(table: Table, *decided: Change) -> list[Change]:
    """These changes, and then a deal if they leave the table waiting for nobody."""
    table = fold.after(table, decided, table.changed_at)
    if table.hand is None:
        return [*decided, *(() if table.free_chairs() else deal(table))]
    if table.is_hand_live or not all(player.ready or player.level for _, player in table.seated()):
        return list(decided)
    return [*decided, *deal(table, None if table.match.is_over else table.hand.chair_of(1))]
