"""A newcomer's Briscola: take any trick that comes cheap, points or none, and remember nothing."""

from bot.engine.cards.ratings import Ratings
from bot.engine.cards.tricks import cost
from game.rules.briscola import POINTS, BriscolaBoard
from game.rules.cards import Card, rank_of, suit_of
from game.rules.interface import View
from game.rules.tricks import beats


def rate(view: View[BriscolaBoard]) -> Ratings:
    led, trump = view.board.trick, view.board.trump

    def rating(card: Card) -> float:
        price = cost(card, POINTS) + (suit_of(card) == trump)
        if led and beats(card, led[0], POINTS, trump):
            return 7 + POINTS[rank_of(led[0])] - price
        return -price

    return {card: rating(card) for card in view.hand}
