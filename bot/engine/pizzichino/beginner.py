"""A newcomer's Pizzichino is a newcomer's Spizzichino, with no thought for the packets."""

from bot.engine.cards.ratings import Ratings
from bot.engine.spizzichino.beginner import rate_cards
from game.rules.interface import View
from game.rules.pizzichino import Pizzichino, PizzichinoBoard


def rate(view: View[PizzichinoBoard]) -> Ratings:
    return rate_cards(view, Pizzichino().moves(view))
