"""What a request does to a table: the changes to store, nothing if it is already so, or a refusal.

A decision may be made again on a newer table after losing a race, so each one checks all that it relies on.
"""

import secrets
from collections.abc import Callable, Sequence

from game.rules.cards import parse_move
from game.rules.errors import MalformedError, RefusalError
from game.rules.match import Hand
from game.rules.record import Record
from game.rules.seal import COMPUTER_CUT, SECRET_BYTES
from rooms.table import changes, messages
from rooms.table.changes import Change, CloseReason
from rooms.table.state import Table

MAX_HANDS = 1000

Decision = Callable[[Table], Sequence[Change]]


def chair_of(table: Table, key: str | None) -> int:
    chair = table.chair_of(key) if key else None
    if chair is None:
        raise RefusalError("not_seated", "no seat at this table is yours")
    return chair


def against_computer(table: Table, key: str) -> list[Change]:
    return [*_player_and_computers(table, key), *_deal(table, None, range(1, table.game.seats))]


def practice(table: Table, key: str, record: Record, seat: int) -> list[Change]:
    """Seats the player where `record` leaves off, in `seat`, against the computer."""
    dealt = changes.Dealt(first=-seat % table.game.seats, deck=record.deck)
    return [*_player_and_computers(table, key), dealt, *map(changes.Moved, record.moves)]


def sit(table: Table, key: str, name: str) -> list[Change]:
    _check_open(table)
    if table.chair_of(key) is not None:
        return []
    free = [chair for chair, player in enumerate(table.players) if player is None]
    if not free:
        raise RefusalError("full", "every seat is taken")
    return [changes.Sat(free[0], key, name), *(_deal(table, None) if len(free) == 1 else ())]


def cut(table: Table, chair: int, request: messages.Cut) -> list[Change]:
    hand = _hand_named(table, request.hand)
    made = hand.cuts[hand.seat_of(chair)]
    if made == request.cut:
        return []
    if made is not None or hand.state:
        raise RefusalError("already_cut", "this seat has already cut")
    _check_match_is_on(table)
    return [changes.Cut(chair, request.cut)]


def move(table: Table, chair: int, request: messages.Move) -> list[Change]:
    """The game's own rules are applied when the change is."""
    try:
        wanted = parse_move(request.move)
    except MalformedError as error:
        raise RefusalError("malformed", str(error)) from None
    hand = _hand_named(table, request.hand)
    if hand.moves[request.number : request.number + 1] == (wanted,):
        raise RefusalError("repeated", "that move has already been played")
    if request.number != len(hand.moves):
        raise RefusalError("stale", f"the next move is number {len(hand.moves)}")
    if hand.is_counted:
        raise RefusalError("hand_over", "the hand is over")
    _check_match_is_on(table)
    if hand.state is None:
        raise RefusalError("not_dealt", "the cards are dealt once every seat has cut")
    if hand.chair_on_turn != chair:
        raise RefusalError("not_your_turn", "it is another seat's turn")
    return [changes.Moved(wanted)]


def ready(table: Table, chair: int, request: messages.Next) -> list[Change]:
    if table.hand and request.hand < table.hand.number:
        return []
    hand = _hand_named(table, request.hand)
    if table.phase not in ("counted", "over"):
        raise RefusalError("hand_not_over", "the hand is still being played")
    if table.player(chair).ready:
        return []
    if not all(player.ready or player.is_computer or place == chair for place, player in table.seated()):
        return [changes.Readied(chair)]
    if hand.number >= MAX_HANDS:
        raise RefusalError("too_many_hands", f"a table deals {MAX_HANDS} hands at most; open another")
    return _deal(table, None if table.phase == "over" else hand.chair_of(1))


def resign(table: Table, chair: int, request: messages.Resign) -> list[Change]:
    _hand_named(table, request.hand)
    if table.match.resigned == chair:
        return []
    _check_match_is_on(table)
    return [changes.Resigned(chair)]


def knock(table: Table, chair: int, key: str) -> list[Change]:
    _check_open(table)
    is_known = table.chair_of(key) is not None or (table.knock and table.knock.key == key)
    return [] if is_known else [changes.Knocked(chair, key)]


def answer(table: Table, chair: int, request: messages.Admit, away: int | None) -> list[Change]:
    """`away` is the chair that has now been away for long enough. A knock from an earlier absence is not enough."""
    _check_open(table)
    if table.knock is None or table.knock.id != request.knock:
        raise RefusalError("stale", "that request is no longer waiting")
    if not request.allow:
        return [changes.Answered(admitted=False)]
    if table.knock.chair == chair or table.knock.chair != away:
        raise RefusalError("not_away", "that seat's player has been at the table in the last two minutes")
    return [changes.Answered(admitted=True), *_void(table)]


def reclaim(table: Table, key: str) -> list[Change]:
    _check_open(table)
    chair = table.lost_chair_of(key)
    return [] if chair is None else [changes.Reclaimed(chair), *_void(table)]


def close(table: Table, reason: CloseReason) -> list[Change]:
    return [] if table.closed else [changes.Closed(reason)]


def _player_and_computers(table: Table, key: str) -> list[Change]:
    return [changes.Sat(chair, None if chair else key) for chair in range(table.game.seats)]


def _deal(table: Table, first: int | None, computers: Sequence[int] = ()) -> list[Change]:
    """`first` is None at the start of a match, when the dealer is drawn. `computers` are those not yet seated."""
    first = secrets.randbelow(table.game.seats) if first is None else first
    cutters = [*computers, *(chair for chair, player in table.seated() if player.is_computer)]
    dealt = changes.Dealt(first, secrets.token_bytes(SECRET_BYTES))
    return [dealt, *(changes.Cut(chair, COMPUTER_CUT) for chair in cutters)]


def _void(table: Table) -> list[Change]:
    """When a chair changes hands, two people may know its cards, so a live hand is dealt afresh."""
    return _deal(table, table.hand.first) if table.hand and table.phase in ("cutting", "playing") else []


def _hand_named(table: Table, number: int) -> Hand:
    _check_open(table)
    if table.hand is None:
        raise RefusalError("not_dealt", "the table is still waiting for a player")
    if table.hand.number != number:
        raise RefusalError("stale", f"the hand on the table is number {table.hand.number}")
    return table.hand


def _check_open(table: Table) -> None:
    if table.closed:
        raise RefusalError("closed", "this table is closed")


def _check_match_is_on(table: Table) -> None:
    if table.match.winner is not None:
        raise RefusalError("match_over", "the match is over")
