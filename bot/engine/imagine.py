"""From a View to whole deals that fit it."""

import math
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from bot.engine import AnyPosition
from bot.engine.knowledge import seats, unseen
from bot.engine.simulator import (
    BARRED,
    HAND,
    LEFT,
    NEED,
    OPTIONS,
    SHOWN,
    STOCK,
    TURN,
    UNDEALT,
    Floats,
    Ints,
    Simulator,
    bits_of,
    masks_of,
)

_SPARE_DRAWS = 8
_RULED_OUT = -1e4


def state_of(simulator: Simulator, position: AnyPosition) -> Ints:
    """The position as a state. The unseen cards lie in the pack's order, which the policy is blind to."""
    view, board, numbering = position.view, position.view.board, simulator.numbering
    me, you = seats(view)
    state = np.zeros(simulator.columns, dtype=np.int64)
    state[OPTIONS] = simulator.option_bits(board.options)
    simulator.recall(state, view)
    state[HAND + me] = numbering.mask(view.hand)
    if position.score is not None:
        target = position.target or simulator.game.default_target
        state[NEED : NEED + 2] = simulator.goal or _needs(position.score, target)
    cards = np.array([[numbering.number[card] for card in unseen(view)]])
    hidden = board.held[you] - len(board.shown[you])
    state[LEFT] = board.stock
    return np.asarray(_laid_out(state, cards[:, :hidden], cards[:, hidden:])[0])


def _needs(score: tuple[int, ...], target: int) -> list[int]:
    """Past the target the next count settles the match, as it does one point short of it."""
    return [max(target, max(score) + 1) - total for total in score]


def _laid_out(state: Ints, hands: Ints, stocks: Ints) -> Ints:
    states, you, top = np.tile(state, (len(hands), 1)), 1 - state[TURN], STOCK + state[LEFT]
    states[:, HAND + you] = state[SHOWN + you] | masks_of(hands)
    states[:, top - stocks.shape[1] : top] = stocks
    states[:, UNDEALT] = masks_of(stocks)
    return states


def _strata(rng: np.random.Generator, draws: int, cards: int) -> NDArray[np.float64]:
    """Uniform noise that covers the range evenly for each card (a Latin hypercube), so that fewer draws do."""
    steps = rng.permuted(np.tile(np.arange(draws)[:, None], cards), axis=0)
    return np.asarray((steps + rng.uniform(0.001, 0.999, steps.shape)) / draws)


def imagine(simulator: Simulator, state: Ints, log_odds: Floats, limit: int) -> tuple[Ints, Floats]:
    """Up to `limit` ways in which the unseen cards may lie, and their shares of the probability.

    `log_odds` says by card how likely the other seat is to hold it. The draws are seeded by the state.
    """
    you = 1 - state[TURN]
    hidden = int(state[HAND + you] & ~state[SHOWN + you])
    cards, held = np.flatnonzero(bits_of(np.array([hidden | state[UNDEALT]]))), hidden.bit_count()
    rng = np.random.default_rng(list(blake2b(state.astype("<i8").tobytes(), digest_size=8).digest()))
    are_few = math.perm(len(cards), len(cards) - held) <= limit
    draws = limit * (_SPARE_DRAWS if are_few else 2 if simulator.possible else 1)

    # Taking the highest of log odds plus logistic noise (Pareto sampling) keeps close to each card's own chance.
    evenly = _strata(rng, draws, len(cards))
    keys = log_odds[cards] + _RULED_OUT * (state[BARRED + you] >> cards & 1) + np.log(evenly / (1 - evenly))
    ranked = np.argsort(-keys, axis=1)
    places = np.take_along_axis(_strata(rng, draws, len(cards)), ranked[:, held:], axis=1).argsort(axis=1)
    states = _laid_out(state, cards[ranked[:, :held]], cards[np.take_along_axis(ranked[:, held:], places, axis=1)])
    if simulator.possible and (fitting := simulator.possible(states)).any():
        states = states[fitting]
    if not are_few:
        states = states[:limit]
        return states, np.full(len(states), 1 / len(states), dtype=np.float32)
    stocks = states[:, STOCK : STOCK + state[LEFT]] @ 40 ** np.arange(state[LEFT])
    _, firsts, counts = np.unique(stocks, return_index=True, return_counts=True)
    return states[firsts], (counts / len(states)).astype(np.float32)
