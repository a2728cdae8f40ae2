"""From a rating of each legal move to the one move that is played."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any

from bot.engine.cards.knowledge import played, seats
from game.rules.cards import Move
from game.rules.interface import View

Ratings = Mapping[Move, float]
"""Higher is better."""


def best(view: View[Any], ratings: Ratings) -> Move:
    """The top-rated move.

    A tie goes to a card that the other seat has seen already, and then by a digest of the hand and the play so far. A
    fixed order, such as the lower of two touching cards, would tell them which cards are not held.
    """
    shown = view.board.shown[seats(view)[0]]
    situation = " ".join((*sorted(view.hand), *played(view.board)))

    def merit(move: Move) -> tuple[float, bool, bytes]:
        is_shown = any(card in move for card in shown)
        return round(ratings[move], 9), is_shown, blake2b(f"{situation} {move}".encode()).digest()

    return max(ratings, key=merit)


def weigh(traits: Sequence[float], weights: Sequence[float]) -> float:
    return sum(trait * weight for trait, weight in zip(traits, weights, strict=True))


def break_ties(values: Mapping[Move, int], naturalness: Ratings) -> Ratings:
    """Ratings that keep the order of whole-number `values`, and put the most natural of equal moves first."""
    low = min(naturalness.values())
    spread = max(naturalness.values()) - low + 1
    return {move: value + (naturalness[move] - low) / spread for move, value in values.items()}
