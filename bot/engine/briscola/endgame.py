"""Exact play of Briscola's last three tricks: at most 36 lines, so plain Python is quick enough."""

from bot.engine.cards.knowledge import other_hand, seats
from game.rules.briscola import POINTS, BriscolaBoard
from game.rules.cards import Card, Cards, Move, rank_of, without
from game.rules.interface import View
from game.rules.tricks import beats


def values(view: View[BriscolaBoard]) -> dict[Move, int] | None:
    """The points, out of 120, that I end the game with after each legal move. None while there is a stock."""
    theirs = other_hand(view)
    if theirs is None:
        return None
    board, mine = view.board, view.hand
    taken = board.taken[seats(view)[0]]
    if not board.trick:
        return {card: taken + _after_lead(mine, theirs, card, board.trump) for card in mine}
    theirs += board.trick
    left = _points(mine + theirs)
    return {card: taken + left - _after_trick(theirs, mine, board.trick[0], card, board.trump) for card in mine}


def _points(cards: Cards) -> int:
    return sum(POINTS[rank_of(card)] for card in cards)


def _solve(leader: Cards, follower: Cards, trump: str) -> int:
    """The points that the seat on lead takes from these cards, as below."""
    return max((_after_lead(leader, follower, lead, trump) for lead in leader), default=0)


def _after_lead(leader: Cards, follower: Cards, lead: Card, trump: str) -> int:
    return min(_after_trick(leader, follower, lead, reply, trump) for reply in follower)


def _after_trick(leader: Cards, follower: Cards, lead: Card, reply: Card, trump: str) -> int:
    leader, follower = without(leader, lead), without(follower, reply)
    if beats(reply, lead, POINTS, trump):
        return _points(leader + follower) - _solve(follower, leader, trump)
    return _points((lead, reply)) + _solve(leader, follower, trump)
