"""When the next hand is dealt, and how."""

import secrets

from game.rules.errors import RefusalError
from game.rules.seal import COMPUTER_CUT, SECRET_BYTES
from rooms.table import changes, fold
from rooms.table.changes import Change
from rooms.table.state import Table

MAX_HANDS = 1000


def seal_ahead(table: Table) -> list[Change]:
    """Only a room needs this, since the computer is never away.

    It is done again when a match is cut short. The dealer is then drawn, and must not be drawn for cuts already known.
    """
    return [_fresh_seal(table)] if table.is_room else []


def deal(table: Table) -> list[Change]:
    """Deals the next hand, with the cuts that were made ahead. The dealer is drawn at the start of a match."""
    sealed, first = table.ahead or _fresh_seal(table), table.next_first
    cuts = {chair: player.cut_ahead for chair, player in table.seated()}
    return [*_dealt(table, sealed.first if first is None else first, sealed.secret, cuts), *seal_ahead(table)]


def afresh(table: Table) -> list[Change]:
    """Voids a live hand. The same dealer deals again."""
    return _dealt(table, table.hand.first, _fresh_seal(table).secret, {}) if table.hand and table.is_hand_live else []


def if_due(table: Table, *decided: Change) -> list[Change]:
    """These changes, and then a deal if they leave the table waiting for nobody."""
    table = fold.after(table, decided, table.changed_at)
    if table.hand is None:
        is_due = not table.free_chairs()
    else:
        is_due = not table.is_hand_live and all(player.ready or player.level for _, player in table.seated())
    return [*decided, *(deal(table) if is_due else ())]


def may_add_hand(table: Table) -> None:
    if table.hands_dealt >= MAX_HANDS:
        raise RefusalError("too_many_hands", f"a table deals {MAX_HANDS} hands at most; open another")


def _fresh_seal(table: Table) -> changes.Sealed:
    return changes.Sealed(secrets.token_bytes(SECRET_BYTES), secrets.randbelow(table.game.seats))


def _dealt(table: Table, first: int, secret: bytes, cuts: dict[int, str | None]) -> list[Change]:
    if table.setup.daily:
        raise RefusalError("one_hand", "the deal of the day is one hand, played once")
    may_add_hand(table)
    cuts = cuts | {chair: COMPUTER_CUT for chair, player in table.seated() if player.level}
    return [changes.Dealt(first, secret), *(changes.Cut(chair, cut) for chair, cut in cuts.items() if cut is not None)]
