"""Cards as numbers and sets of cards as bit masks, for compiled code.

A card's number is ten times its suit (in the order S C H D) plus its height in the game, 0 being the lowest rank.
"""

from collections.abc import Iterable, Mapping

import numpy as np

from bot.engine.jit import jit
from game.rules.cards import SUITS, Card, Cards, rank_of

NO_CARD = -1
SUIT = (1 << 10) - 1
ALL_CARDS = (1 << 40) - 1
EACH_SUIT = 1 | 1 << 10 | 1 << 20 | 1 << 30
"""Times a ten-bit mask of heights, this gives those ranks in every suit."""


class Numbering:
    """One game's numbers for the cards, from its `Game.values`."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self.cards: Cards = tuple(rank + suit for suit in SUITS for rank in reversed(list(values)))
        self.number = {card: number for number, card in enumerate(self.cards)}
        self.worth = np.array([values[rank_of(card)] for card in self.cards], dtype=np.int64)

    def mask(self, cards: Iterable[Card]) -> int:
        return sum({1 << self.number[card] for card in cards})


@jit
def count(mask: int) -> int:
    """How many cards a mask holds. LLVM turns this loop into one instruction."""
    cards = 0
    while mask:
        mask &= mask - 1
        cards += 1
    return cards


@jit
def lowest(mask: int) -> int:
    """The lowest number in a mask that is not empty."""
    return count(~mask & (mask - 1))


@jit
def suit_mask(card: int) -> int:
    """All ten cards of this card's suit."""
    return SUIT << card // 10 * 10


@jit
def highest(mask: int) -> int:
    """The highest number in a mask that is not empty."""
    for shift in (1, 2, 4, 8, 16, 32):
        mask |= mask >> shift
    return count(mask) - 1


@jit
def above(card: int) -> int:
    """The higher cards of this card's suit."""
    return suit_mask(card) & -(2 << card)
