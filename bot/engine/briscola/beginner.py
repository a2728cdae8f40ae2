"""A newcomer's Briscola: take every trick that can be taken, lead the cheapest card, and remember nothing."""

from bot.engine.ratings import Ratings
from bot.engine.tricks import cost
from game.rules.briscola import POINTS, BriscolaBoard
from game.rules.cards import Card, rank_of, suit_of
from game.rules.interface import View
from game.rules.tricks import beats


def rate(view: View[BriscolaBoard]) -> Ratings:
    led, trump = view.board.trick, view.board.trump

    def rating(card: Card) -> float:
        wins = bool(led) and beats(card, led[0], POINTS, trump)
        if suit_of(card) == trump:
            return (12 + POINTS[rank_of(led[0])] / 2 if wins else 0) - 1 - cost(card, POINTS)
        return 20 + cost(card, POINTS) if wins else -cost(card, POINTS)

    return {card: rating(card) for card in view.hand}
