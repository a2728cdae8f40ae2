"""From a View to whole deals that fit it."""

import math
from hashlib import blake2b
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine import AnyPosition
from bot.engine.cards.knowledge import seats, unseen
from bot.engine.search.simulator import (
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
    cards_of,
    masks_of,
    unseen_by,
)

_NEGLIGIBLE = 0.01  # the most probability that listing every likely deal may leave out
_LEAST_LOG_ODDS = -30
_GOLDEN = (5**0.5 - 1) / 2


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
    cards = np.array([[numbering.number[card] for card in unseen(view)]], dtype=np.int64)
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


def strata(rng: np.random.Generator, draws: int, cards: int) -> NDArray[np.float64]:
    """Uniform noise that covers the range evenly for each card (a Latin hypercube), so that fewer draws do."""
    steps = rng.permuted(np.tile(np.arange(draws)[:, None], cards), axis=0)
    return np.asarray((steps + rng.uniform(0.001, 0.999, steps.shape)) / draws)


def dice_for(state: Ints) -> np.random.Generator:
    """The master has no dice of its own: whatever it draws is seeded by the position."""
    return np.random.default_rng(list(blake2b(state.astype("<i8").tobytes(), digest_size=8).digest()))


def stocks_beside(state: Ints, hands: Ints) -> Ints:
    """The unseen cards that each set of hidden cards leaves, in the pack's order."""
    return cards_of(unseen_by(state, state[TURN]) & ~masks_of(hands))


def odds_of(hands: Ints, log_odds: Floats) -> Floats:
    """Of each set of cards against the likeliest, if the cards had nothing to do with each other."""
    sums = log_odds[hands].sum(axis=1)
    return np.asarray(np.exp(np.maximum(sums - sums.max(), _LEAST_LOG_ODDS)))


def suspects(
    simulator: Simulator, state: Ints, log_odds: Floats, limit: int, rng: np.random.Generator
) -> tuple[Ints, Floats]:
    """Up to `limit` sets of hidden cards that the other seat may hold, and their chances by `log_odds` alone.

    `log_odds` says by card how likely the other seat is to hold it.
    """
    you = 1 - state[TURN]
    held = int(state[HAND + you] & ~state[SHOWN + you]).bit_count()
    cards = np.flatnonzero(bits_of(np.array(unseen_by(state, state[TURN]) & ~state[BARRED + you])))
    if math.comb(len(cards), held) <= limit:
        hands = np.array(list(combinations(cards, held)), dtype=np.int64)
        chances = odds_of(hands, log_odds)
    else:
        # Taking the highest of log odds plus logistic noise (Pareto sampling) keeps close to each card's own chance.
        evenly = strata(rng, limit, len(cards))
        hands = cards[np.argsort(-log_odds[cards] - np.log(evenly / (1 - evenly)), axis=1)[:, :held]]
        chances = np.ones(limit, dtype=np.float32)
    possible = simulator.possible
    if possible and (fitting := possible(_laid_out(state, hands, stocks_beside(state, hands)))).any():
        hands, chances = hands[fitting], chances[fitting]
    return hands, chances / chances.sum()


def draw_evenly(chances: Floats, draws: int, phase: float = 0.5) -> Ints:
    """Places in `chances`, each about as often as is its share of the draws."""
    totals = np.cumsum(chances, dtype=np.float64)
    steps = np.arange(draws)
    offsets = (phase + steps * _GOLDEN) % 1  # a fixed offset could fall in step with a pattern in the chances
    return np.asarray(np.searchsorted(totals, (steps + offsets) / draws * totals[-1]))


class Deals(NamedTuple):
    states: Ints
    guesses: Ints
    """For each deal, the place of its hidden cards among those that were suspected."""
    shares: Floats


def every_deal(state: Ints, hands: Ints, chances: Floats, limit: int) -> Deals | None:
    """Each likely set of hidden cards with each order of the stock, if that makes at most `limit` deals."""
    likely, height = np.flatnonzero(chances > _NEGLIGIBLE / len(chances)), int(state[UNDEALT]).bit_count()
    if len(likely) * math.factorial(height) > limit:
        return None
    orders = np.array(list(permutations(range(height))), dtype=np.int64)
    stocks, guesses = np.concatenate(stocks_beside(state, hands[likely])[:, orders]), np.repeat(likely, len(orders))
    return Deals(_laid_out(state, hands[guesses], stocks), guesses, chances[guesses] / chances[guesses].sum())


def some_deals(state: Ints, hands: Ints, chances: Floats, size: int, rng: np.random.Generator) -> Deals:
    guesses = draw_evenly(chances, size, rng.random())
    stocks = stocks_beside(state, hands[guesses])
    places = np.take_along_axis(strata(rng, size, 40), stocks, axis=1).argsort(axis=1)
    states = _laid_out(state, hands[guesses], np.take_along_axis(stocks, places, axis=1))
    return Deals(states, guesses, np.full(size, 1 / size, dtype=np.float32))
