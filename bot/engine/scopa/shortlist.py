"""The few Scopa moves that are worth a thought: a table can allow dozens of captures."""

import numpy as np

from bot.engine.cards.bits import EACH_SUIT, count, lowest
from bot.engine.jit import inner
from bot.engine.scopa.state import TABLE
from bot.engine.scopa.table import COINS, SEVEN_OF_COINS, next_capture
from bot.engine.search.simulator import HAND, OPTIONS, TAKEN_SHIFT, TURN, Ints

LISTED = 4
SEVENS, SIXES = EACH_SUIT << 6, EACH_SUIT << 5


@inner
def appeal(cards: int) -> float:
    """Roughly the points that taking these cards is worth."""
    prime = 0.2 * count(cards & SEVENS) + 0.08 * count(cards & SIXES) + 0.04 * count(cards & EACH_SUIT)
    return 0.08 * count(cards) + 0.16 * count(cards & COINS) + prime + (cards >> SEVEN_OF_COINS & 1)


@inner
def chance_held(state: Ints, unseen: int, cards: int) -> float:
    """Roughly, that the other seat has one of `cards` for its next play."""
    held = count(state[HAND + 1 - state[TURN]]) or 3
    return float(1 - (1 - count(unseen & cards) / max(1, count(unseen))) ** held)


@inner
def richest(card: int, table: int, rules: int, besides: int) -> int:
    """This card's most appealing capture other than `besides`, or 0."""
    best, group = table & 0, next_capture(card, table, rules, table & 0)
    while group:
        if group != besides and appeal(group) > appeal(best):
            best = group
        group = next_capture(card, table, rules, group)
    return best


@inner
def shortlist(state: Ints, moves: Ints) -> int:
    """Lists each card's most appealing move, then the best second choices while there is room. Returns how many."""
    hand, table, rules = state[HAND + state[TURN]], state[TABLE], state[OPTIONS]
    held = listed = count(hand)
    loss = np.empty(LISTED)
    for place in range(held):
        card = lowest(hand)
        hand &= hand - 1
        first = richest(card, table, rules, table & 0)
        moves[place] = card | first << TAKEN_SHIFT
        second = richest(card, table, rules, first)
        if second:
            gap = appeal(first) - appeal(second)
            if listed < LISTED or gap < loss[LISTED - 1]:
                listed = min(listed + 1, LISTED)
                moves[listed - 1], loss[listed - 1] = card | second << TAKEN_SHIFT, gap
    return listed
