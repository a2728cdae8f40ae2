"""A newcomer's Spizzichino: cash the big cards, take what can be taken, and remember nothing."""

from typing import Any

from bot.engine.cards.ratings import Ratings
from bot.engine.cards.tricks import cost
from game.rules.cards import Card, Cards, rank_of
from game.rules.interface import View
from game.rules.spizzichino import THIRDS, Spizzichino, SpizzichinoBoard
from game.rules.tricks import beats


def rate(view: View[SpizzichinoBoard]) -> Ratings:
    return rate_cards(view, Spizzichino().moves(view))


def rate_cards(view: View[Any], cards: Cards) -> Ratings:
    def rating(card: Card) -> float:
        if view.board.trick:
            wins = beats(card, view.board.trick[0], THIRDS)
            return 10 * wins + 10 * (wins and rank_of(card) == "A") - cost(card, THIRDS)
        return 10 * (rank_of(card) == "3") - cost(card, THIRDS)

    return {card: rating(card) for card in cards}
