"""Card counting: what a seat can work out from its View in any game."""

from typing import Any

from game.rules.cards import PACK, Card, Cards
from game.rules.events import Play, Turn
from game.rules.interface import Board, View


def seats(view: View[Any]) -> tuple[int, int]:
    """My seat and the other."""
    assert view.seat is not None
    return view.seat, 1 - view.seat


def played(board: Board, seat: int | None = None) -> Cards:
    """In order, by one seat or by all."""
    return tuple(event.card for event in board.log if isinstance(event, Play) and seat in (None, event.seat))


def public_cards(board: Board) -> set[Card]:
    """Every card that has been turned up, played, shown or declared."""
    turned = (event.card for event in board.log if isinstance(event, Turn))
    return set(board.face_up).union(turned, played(board), *board.shown)


def unseen(view: View[Any]) -> Cards:
    """The cards that are in the stock or hidden in the other hand."""
    seen = public_cards(view.board).union(view.hand)
    return tuple(card for card in PACK if card not in seen)


def other_hand(view: View[Any]) -> Cards | None:
    """The other seat's cards, once the stock is gone and they can be nowhere else."""
    if view.board.stock:
        return None
    shown: Cards = view.board.shown[seats(view)[1]]
    return shown + unseen(view)
