"""Scopa's captures and count on bit masks. A card's value is its height plus one."""

import numpy as np

from bot.engine.cards.bits import EACH_SUIT, SUIT, Numbering, count, highest, lowest
from bot.engine.jit import inner, jit
from game.rules.cards import Move, card_of, rank_of, taken_by
from game.rules.options import Options
from game.rules.scopa import PRIMIERA, RE_BELLO, SETTEBELLO, VALUES

NUMBERING = Numbering(VALUES)
FIRST_COIN = NUMBERING.number["AD"]
COINS = SUIT << FIRST_COIN
SEVEN_OF_COINS = NUMBERING.number[SETTEBELLO]
KING_OF_COINS = NUMBERING.number[RE_BELLO]

# House rules, as the bits of one number.
NAPOLA, KING_SCORES, FEWEST_CARDS = 1, 2, 4

PRIME = np.array([PRIMIERA[rank_of(card)] for card in NUMBERING.cards[:10]])
"""A card's primiera number, by height."""
BEST_PRIME = (PRIME * (np.arange(SUIT + 1)[:, None] >> np.arange(10) & 1)).max(axis=1)
"""The best of those numbers in a ten-bit suit."""


def house_rules(options: Options) -> int:
    return NAPOLA * options["napola"] | KING_SCORES * options["re_bello"] | FEWEST_CARDS * options["fewest_cards"]


def split(move: Move) -> tuple[int, int]:
    """The number of the card played and the mask of the cards taken."""
    return NUMBERING.number[card_of(move)], NUMBERING.mask(taken_by(move))


@inner
def _next_group(value: int, table: int, group: int) -> int:
    """The set of table cards after `group` that adds up to `value`, in depth-first order; 0 is before and after all."""
    table &= EACH_SUIT * ((1 << value) - 1)
    missing, untried = (0, 0) if group else (value, table)
    while untried or group:
        if untried:
            card = lowest(untried)
            untried &= untried - 1
            if card % 10 < missing:
                group |= 1 << card
                missing -= card % 10 + 1
                if missing == 0:
                    return group
        else:
            card = highest(group)
            group ^= 1 << card
            missing += card % 10 + 1
            untried = table & -(2 << card)
    return 0


@jit
def next_capture(card: int, table: int, rules: int, previous: int) -> int:
    """The next set of table cards that `card` may take. Begin with `previous` 0; the answer is 0 after the last."""
    singles = table & EACH_SUIT << card % 10
    if singles:
        singles &= -(previous << 1) if previous else singles
        return singles & -singles
    value = card % 10 + 1
    found = _next_group(value, table, previous)
    if rules & FEWEST_CARDS:
        group = found
        while group:
            if previous and count(group) == count(previous):
                return group
            if count(group) < count(found):
                found = group
            group = _next_group(value, table, group)
        return 0 if previous else found
    return found


@inner
def _primiera(pile: int) -> int:
    """0 for a pile that lacks a suit."""
    total = 0
    for shift in range(0, 40, 10):
        if not pile >> shift & SUIT:
            return 0
        total += int(BEST_PRIME[pile >> shift & SUIT])
    return total


@inner
def _own_points(pile: int, rules: int) -> int:
    """The points that need no comparison with the other pile."""
    points = pile >> SEVEN_OF_COINS & 1
    if rules & KING_SCORES:
        points += pile >> KING_OF_COINS & 1
    run = lowest(~(pile >> FIRST_COIN))
    return points + run if rules & NAPOLA and run >= 3 else points


@inner
def points_of(mine: int, theirs: int, rules: int) -> int:
    """My points for two finished piles, sweeps aside."""
    cards, coins = count(mine) > count(theirs), count(mine & COINS) > count(theirs & COINS)
    return _own_points(mine, rules) + cards + coins + (_primiera(mine) > _primiera(theirs))


@inner
def margin(mine: int, theirs: int, rules: int) -> int:
    """My points less theirs, in half the time that counting both would take."""
    points = _own_points(mine, rules) - _own_points(theirs, rules)
    cards, coins = count(mine) - count(theirs), count(mine & COINS) - count(theirs & COINS)
    for lead in (cards, coins, _primiera(mine) - _primiera(theirs)):
        points += max(-1, min(1, lead))
    return points
