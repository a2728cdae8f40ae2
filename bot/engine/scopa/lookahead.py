"""A look three plays ahead in Scopa, with the other seat's hidden cards taken at their odds.

`worths` says by card number what taking a card gains. A sweep gains 1.
"""

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import count, lowest
from bot.engine.jit import inner, jit
from bot.engine.scopa.table import next_capture

Floats = NDArray[np.float64]

_NEVER = -1e9

# Fitted in self-play and rounded.
_SPENT = 0.17  # the share of a card's worth that its holder gives up by playing it now
_THEIR_CARE = 0.85  # how much they mind what their reply leaves me
_PASSED_OVER = 0.4  # the odds that they hold a card which would have made a better reply
_RISK = 0.7  # the weight of what my answer leaves them
_LAST_CARD = 0.4  # the weight of what my third card could take if they left it there
_FRESH_HAND = 1.6  # the weight of what their reply leaves to cards that I have yet to be dealt


@jit
def gain(card: int, taken: int, table: int, worths: Floats) -> float:
    if not taken:
        return 0.0
    total = float(worths[card]) + (taken == table)
    while taken:
        total += worths[lowest(taken)]
        taken &= taken - 1
    return total


@inner
def _left(card: int, taken: int, table: int) -> int:
    return table ^ (taken or 1 << card)


@inner
def _richest(card: int, table: int, worths: Floats, rules: int) -> int:
    """The capture that gains most with this card, or 0."""
    best = group = next_capture(card, table, rules, 0)
    while group:
        if gain(card, group, table, worths) > gain(card, best, table, worths):
            best = group
        group = next_capture(card, table, rules, group)
    return best


@inner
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


@inner
def _threat(table: int, pool: int, held: int, odds: Floats, worths: Floats, rules: int) -> float:
    """What a player with `held` cards of `pool` can expect to gain from this table at once."""
    gains = np.empty(40)
    for height in range(10):
        taken = _richest(height, table, worths, rules)
        for card in range(height, 40, 10):
            gains[card] = gain(card, taken, table, worths)
    return _expected(gains, gains, odds, pool, held)


@jit
def best_gain(card: int, table: int, worths: Floats, rules: int) -> float:
    return gain(card, _richest(card, table, worths, rules), table, worths)


@inner
def _best_answer(hand: int, table: int, pool: int, held: int, odds: Floats, worths: Floats, rules: int) -> float:
    """The most that I net with a card of `hand`, against a player who then has `held` cards of `pool`."""
    best, untried = _NEVER, hand
    while untried:
        card = lowest(untried)
        untried &= untried - 1
        taken = _richest(card, table, worths, rules)
        left, kept = _left(card, taken, table), hand ^ 1 << card
        net = gain(card, taken, table, worths) - _SPENT * worths[card]
        net -= _RISK * _threat(left, pool, held, odds, worths, rules)
        if kept:
            net += _LAST_CARD * best_gain(lowest(kept), left, worths, rules)
        best = max(best, net)
    return best


@jit
def rate_play(
    card: int, taken: int, hand: int, table: int, pool: int, held: int, odds: Floats, worths: Floats, rules: int
) -> float:
    """What I net by this play, their likely reply, my best answer and the table that it leaves.

    They reply from `held` cards of `pool`, the cards that I have not seen.
    """
    net = gain(card, taken, table, worths) - _SPENT * float(worths[card])
    hand, table = hand ^ 1 << card, _left(card, taken, table)
    appeal, outcome, even, later_odds = np.empty(40), np.empty(40), np.empty(40), np.empty(40)
    even[:] = 1.0
    for reply in range(40):
        appeal[reply] = _NEVER
        if pool >> reply & 1:
            group = _richest(reply, table, worths, rules)
            loss = gain(reply, group, table, worths) - _SPENT * worths[reply]
            mine = pool ^ 1 << reply | hand  # as far as they know
            exposed = _threat(_left(reply, group, table), mine, count(hand) or 3, even, worths, rules)
            appeal[reply] = loss - _THEIR_CARE * exposed
            outcome[reply] = -loss if hand else _FRESH_HAND * exposed - loss
    for reply in range(40):
        if hand and pool >> reply & 1:
            for other in range(40):
                passed_over = _PASSED_OVER if appeal[other] > appeal[reply] else 1.0
                later_odds[other] = odds[other] * passed_over if held > 1 else 1.0
            after = _left(reply, _richest(reply, table, worths, rules), table)
            outcome[reply] += _best_answer(hand, after, pool ^ 1 << reply, held - 1 or 3, later_odds, worths, rules)
    return net + _expected(appeal, outcome, odds, pool, held)
