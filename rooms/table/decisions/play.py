"""Playing a match: cutting, moving, taking back, going on to the next hand, and closing the table."""

from collections.abc import Collection

from game.rules.errors import MalformedError, RefusalError
from game.rules.events import Play
from game.rules.seal import commitment
from rooms.table import changes, messages
from rooms.table.changes import Change, CloseReason
from rooms.table.clock import Clock
from rooms.table.decisions import checks, dealing
from rooms.table.state import Table


def cut(table: Table, chair: int, request: messages.Cut) -> list[Change]:
    is_ahead = table.phase == "waiting" and table.ahead and request.hand == table.hands_dealt + 1
    hand = None if is_ahead else checks.hand_named(table, request.hand)
    made = hand.cuts[hand.seat_of(chair)] if hand else table.player(chair).cut_ahead
    if made == request.cut:
        return []
    if made is not None or (hand and hand.state):
        raise RefusalError("already_cut", "this seat has already cut")
    checks.match_is_on(table)
    return [changes.Cut(chair, request.cut) if hand else changes.CutAhead(chair, request.cut)]


def move(table: Table, chair: int, request: messages.Move) -> list[Change]:
    """The game's own rules are applied when the change is."""
    try:
        wanted = table.game.parse_move(request.move)
    except MalformedError as error:
        raise RefusalError("malformed", str(error)) from None
    hand = checks.hand_named(table, request.hand)
    if hand.moves[request.number : request.number + 1] == (wanted,):
        raise RefusalError("repeated", "that move has already been played")
    if request.number != len(hand.moves):
        raise RefusalError("stale", f"the next move is number {len(hand.moves)}")
    if hand.is_counted:
        raise RefusalError("hand_over", "the hand is over")
    checks.match_is_on(table)
    if hand.state is None:
        raise RefusalError("not_dealt", "the cards are dealt once every seat has cut")
    if hand.chair_on_turn != chair:
        raise RefusalError("not_your_turn", "it is another seat's turn")
    return [changes.Moved(wanted)]


def computer_move(table: Table, chair: int, request: messages.Move) -> list[Change]:
    """Nothing, if the chair's owner came back, or the chair was freed, while the computer was thinking."""
    player = table.players[chair]
    return move(table, chair, request) if player and player.level else []


def take_back(table: Table, chair: int, request: messages.TakeBack) -> list[Change]:
    if len(table.people()) > 1 or not table.setup.coach:
        raise RefusalError("no_take_back", "a move can be taken back only with the coach, against computers alone")
    hand = checks.hand_named(table, request.hand)
    if table.phase != "playing" or hand.state is None:
        raise RefusalError("hand_over", "the hand is not being played")
    seats = [event.seat for event in hand.state.board.log if isinstance(event, Play)]
    if seats[request.number : request.number + 1] != [hand.seat_of(chair)]:
        raise RefusalError("no_take_back", "that is not one of your moves in this hand")
    dealing.may_add_hand(table)
    return [changes.TookBack(request.number)]


def ready(table: Table, chair: int, request: messages.Next, present: Collection[int]) -> list[Change]:
    """An offer of a rematch lapses if its maker has gone by the time that it is answered."""
    if table.hand and request.hand < table.hand.number:
        return []
    checks.hand_named(table, request.hand)
    if table.is_hand_live:
        raise RefusalError("hand_not_over", "the hand is still being played")
    is_for_another_seal = request.hash and table.ahead and request.hash != commitment(table.ahead.secret)
    if table.player(chair).ready or is_for_another_seal:
        return []
    gone = [place for place, player in table.people() if player.ready and place not in present]
    lapsed = [changes.Readied(place, ready=False) for place in gone if table.match.is_over]
    cuts = [changes.CutAhead(chair, request.cut)] if request.cut and table.ahead else []
    return dealing.if_due(table, *lapsed, changes.Readied(chair), *cuts)


def abandon(table: Table, chair: int, request: messages.Abandon, away: Collection[int]) -> list[Change]:
    """`away` is the chairs that have been away for two minutes."""
    checks.hand_named(table, request.hand)
    if table.match.abandoned is not None:
        return []
    checks.match_is_on(table)
    checks.among_friends(table)
    if not away:
        raise checks.not_away()
    return [changes.Abandoned(chair), *dealing.seal_ahead(table)]


def claim(table: Table, chair: int, request: messages.Claim, clock: Clock) -> list[Change]:
    """Wins a match for two against a player whose clock has run out."""
    checks.hand_named(table, request.hand)
    if table.match.timed_out:
        return []
    checks.match_is_on(table)
    late = clock.overdue(table)
    if table.game.seats > 2 or not late or chair in late:
        raise RefusalError("not_late", "only a match for two can be claimed, once the other player's time has run out")
    return [changes.Resigned(late[0], timed_out=True), *dealing.seal_ahead(table)]


def close(table: Table, reason: CloseReason) -> list[Change]:
    return [] if table.closed else [changes.Closed(reason)]
