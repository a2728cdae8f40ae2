"""What each card still in play is worth, in points, given the two piles so far."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import ALL_CARDS, SUIT
from bot.engine.scopa.table import COINS, FIRST_COIN, KING_OF_COINS, KING_SCORES, NAPOLA, PRIME, SEVEN_OF_COINS

_RACES = 0.72  # cards fall in groups, so a lead is less safe than single tosses make it; fitted in self-play
_BY_PRIME = sorted(enumerate(PRIME.tolist()), key=lambda pair: -pair[1])


def card_worths(mine: int, theirs: int, rules: int) -> NDArray[np.float64]:
    """By card number, half the swing between my taking that card and their taking it."""
    worths = np.zeros(40)
    for card in range(40):
        bit = 1 << card
        if not bit & (mine | theirs):
            worths[card] = (_outlook(mine | bit, theirs, rules) - _outlook(mine, theirs | bit, rules)) / 2
    return worths


def _outlook(mine: int, theirs: int, rules: int) -> float:
    """My expected margin if every card not yet taken were tossed for."""
    margin = _RACES * (_race(mine, theirs, ALL_CARDS) + _race(mine, theirs, COINS) + _primiera(mine, theirs))
    for card in (SEVEN_OF_COINS, KING_OF_COINS) if rules & KING_SCORES else (SEVEN_OF_COINS,):
        margin += (mine >> card & 1) - (theirs >> card & 1)
    return margin + _napola(mine, theirs) - _napola(theirs, mine) if rules & NAPOLA else margin


def _point_for(lead: float, variance: float) -> float:
    """The expected margin in a point that goes to whoever ends ahead, by the normal curve."""
    return math.erf(lead / math.sqrt(2 * variance + 0.1))


def _race(mine: int, theirs: int, cards: int) -> float:
    lead = (mine & cards).bit_count() - (theirs & cards).bit_count()
    return _point_for(lead, (cards & ~mine & ~theirs).bit_count())


def _primiera(mine: int, theirs: int) -> float:
    lead = variance = 0.0
    for shift in range(0, 40, 10):
        suit_lead, suit_variance = _prime_lead(mine >> shift & SUIT, theirs >> shift & SUIT)
        lead, variance = lead + suit_lead, variance + suit_variance
    return _point_for(lead, variance)


@cache  # a suit can lie in 3**10 ways
def _prime_lead(mine: int, theirs: int) -> tuple[float, float]:
    """The mean and variance of my best number less theirs in one suit: whoever has the seven, against the other's."""
    (seven, top), *rest = _BY_PRIME
    mean = square = 0.0
    for sign, holder, other in ((1, mine, theirs), (-1, theirs, mine)):
        chance = _share(seven, holder, other)
        for height, prime in rest:
            here = chance * _share(height, other, holder)
            mean, square, chance = mean + here * sign * (top - prime), square + here * (top - prime) ** 2, chance - here
        mean, square = mean + chance * sign * top, square + chance * top**2
    return mean, square - mean**2


def _share(card: int, mine: int, theirs: int) -> float:
    """The chance that a card ends in my pile."""
    return (1 + (mine >> card & 1) - (theirs >> card & 1)) / 2


def _napola(mine: int, theirs: int) -> float:
    chance, points = 1.0, 0.0
    for height, adds in enumerate((0, 0, 3, 1, 1, 1, 1, 1, 1, 1)):
        chance *= _share(FIRST_COIN + height, mine, theirs)
        points += chance * adds
    return points
