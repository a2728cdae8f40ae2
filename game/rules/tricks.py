"""What trick-taking games share."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from game.rules.cards import Card, Cards, rank_of, suit_of, without
from game.rules.events import Play, Trick
from game.rules.interface import Board, Scores, add, swap


class TrickBoard(Board, frozen=True, kw_only=True):
    trick: Cards = ()
    """The trick in play, the lead first."""
    leader: int = 0
    """The seat that led it, or is about to."""
    winning: int | None = None
    """The seat whose card is best in it so far."""
    last_trick: Trick | None = None
    tricks: tuple[int, ...] = (0, 0)
    """How many each side has won."""
    taken: Scores = (0, 0)
    """The worth of those tricks."""

    def playing_order(self) -> tuple[int, ...]:
        """Every seat, starting with the leader."""
        seats = len(self.held)
        return tuple((self.leader + step) % seats for step in range(seats))


B = TypeVar("B", bound=TrickBoard)


def beats(card: Card, best: Card, values: Mapping[str, int], trump: str | None = None) -> bool:
    if suit_of(card) != suit_of(best):
        return suit_of(card) == trump
    ranks = "".join(values)
    return ranks.index(rank_of(card)) < ranks.index(rank_of(best))


def play_to_trick(board: B, play: Play, values: Mapping[str, int], trump: str | None = None, last_bonus: int = 0) -> B:
    """The board after one card, with the trick awarded if that completes it."""
    seats = len(board.held)
    cards = (*board.trick, play.card)
    best = 0
    for place in range(1, len(cards)):
        if beats(cards[place], cards[best], values, trump):
            best = place
    winner = (play.seat - len(board.trick) + best) % seats
    board = replace(
        board,
        trick=cards,
        winning=winner,
        held=add(board.held, play.seat, -1),
        shown=swap(board.shown, play.seat, without(board.shown[play.seat], play.card)),
        turn=(play.seat + 1) % seats,
        log=(*board.log, play),
    )
    if len(cards) < seats:
        return board
    side = winner % len(board.taken)
    is_last = board.is_played_out()
    won = Trick(winner, cards, sum(values[rank_of(card)] for card in cards) + is_last * last_bonus)
    return replace(
        board,
        trick=(),
        leader=winner,
        winning=None,
        last_trick=won,
        tricks=add(board.tricks, side, 1),
        taken=add(board.taken, side, won.worth),
        turn=None if is_last else winner,
        log=(*board.log, won),
    )


def drawing_order(board: TrickBoard) -> tuple[int, ...]:
    """Who draws now, the trick's winner first: nobody in mid-trick or once the stock is gone."""
    return board.playing_order() if board.stock and not board.trick else ()
