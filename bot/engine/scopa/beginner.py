"""A newcomer's Scopa: go for sweeps, the settebello and the most cards, without a thought for what that leaves."""

from bot.engine.cards.ratings import Ratings
from game.rules.cards import Card, Move, card_of, taken_by
from game.rules.interface import View
from game.rules.scopa import SETTEBELLO, Scopa, ScopaBoard, value_of


def _appeal(card: Card) -> float:
    return 1 + 3 * (card == SETTEBELLO)


def rate(view: View[ScopaBoard]) -> Ratings:
    def rating(move: Move) -> float:
        card, taken = card_of(move), taken_by(move)
        if not taken:
            return -_appeal(card) - value_of(card) / 100
        return sum(map(_appeal, (card, *taken))) + 5 * (len(taken) == len(view.board.table))

    return {move: rating(move) for move in Scopa().moves(view)}
