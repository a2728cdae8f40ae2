"""A look three plays ahead in Scopa, with the other seat's hidden cards taken at their odds.

`worths` says by card number what taking a card gains. A sweep gains 1.
"""

import numpy as np
from numpy.typing import NDArray

from bot.engine.bits import count, lowest
from bot.engine.jit import jit
from bot.engine.scopa.table import next_capture

Floats = NDArray[np.float64]

_NEVER = -1e9

# Fitted in self-play and rounded.
_SPENT = 0.3
"""The share of a card's worth that its holder could expect anyway, and so gives up by playing it."""
_LATER = 0.67
"""The weight of what I leave them after my next play, since I get the turn after theirs."""


@jit
def _gain(card: int, taken: int, table: int, worths: Floats) -> float:
    if not taken:
        return 0.0
    gain = float(worths[card]) + (taken == table)
    while taken:
        gain += worths[lowest(taken)]
        taken &= taken - 1
    return gain


@jit
def _left(card: int, taken: int, table: int) -> int:
    return table ^ (taken or 1 << card)


@jit
def _richest(card: int, table: int, worths: Floats, rules: int) -> int:
    """The capture that gains most with this card, or 0."""
    best = group = next_capture(card, table, rules, table & 0)  # Numba would compile a second copy for a literal 0
    while group:
        if _gain(card, group, table, worths) > _gain(card, best, table, worths):
            best = group
        group = next_capture(card, table, rules, group)
    return best


@jit
def _expected(appeal: Floats, outcome: Floats, odds: Floats, pool: int, held: int) -> float:
    """The mean outcome when a player holds `held` cards of `pool`, by their odds, and plays the most appealing."""
    total = 0.0
    for card in range(40):
        total += odds[card] * (pool >> card & 1)
    mean, chance = 0.0, 1.0
    while pool and chance > 0.001:
        top, rest = lowest(pool), pool
        while rest:
            if appeal[lowest(rest)] > appeal[top]:
                top = lowest(rest)
            rest &= rest - 1
        here = chance * (min(1.0, held * odds[top] / total) if count(pool) > held else 1.0)
        mean, chance, total, pool = mean + here * outcome[top], chance - here, total - odds[top], pool ^ 1 << top
    return mean


@jit
def _threat(table: int, pool: int, held: int, odds: Floats, worths: Floats, rules: int) -> float:
    """What a player with `held` cards of `pool` can expect to gain from this table at once."""
    gains = np.empty(40)
    for height in range(10):
        taken = _richest(height, table, worths, rules)
        for card in range(height, 40, 10):
            gains[card] = _gain(card, taken, table, worths)
    return _expected(gains, gains, odds, pool, held)


@jit
def rate_play(
    card: int, taken: int, hand: int, table: int, pool: int, held: int, odds: Floats, worths: Floats, rules: int
) -> float:
    """What I net by this play, their likely reply, my best answer and the table that it leaves.

    They hold `held` cards of `pool`, the cards that I have not seen; 0 if a new round is dealt first.
    """
    gain = _gain(card, taken, table, worths) - _SPENT * worths[card]
    hand, table = hand ^ 1 << card, _left(card, taken, table)
    even = np.empty(40)
    even[:] = 1.0
    if not held:
        held, odds = 3, even
    appeal, outcome = np.empty(40), np.empty(40)
    for reply in range(40):
        if not pool >> reply & 1:
            continue
        group = _richest(reply, table, worths, rules)
        after, rest = _left(reply, group, table), pool ^ 1 << reply
        loss = _gain(reply, group, table, worths) - _SPENT * worths[reply]
        exposed = _threat(after, rest | hand, count(hand) or 3, even, worths, rules)
        appeal[reply] = loss - exposed
        answer, untried = _NEVER if hand else exposed, hand
        while untried:
            mine = lowest(untried)
            untried &= untried - 1
            group = _richest(mine, after, worths, rules)
            risk = _threat(_left(mine, group, after), rest, held - 1 or 3, odds if held > 1 else even, worths, rules)
            answer = max(answer, _gain(mine, group, after, worths) - _SPENT * worths[mine] - _LATER * risk)
        outcome[reply] = answer - loss
    return gain + _expected(appeal, outcome, odds, pool, held)
