"""How Scopa's rules of thumb see a move, and how to play the last round against them."""

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import EACH_SUIT, count
from bot.engine.jit import inner, jit
from bot.engine.scopa.shortlist import LISTED, SEVENS, SIXES, appeal, chance_held, richest, shortlist
from bot.engine.scopa.simulator import SIMULATOR
from bot.engine.scopa.state import PLIES, ROUND, TABLE
from bot.engine.scopa.styles import RULES, sample_styles
from bot.engine.scopa.table import COINS, PRIME, SEVEN_OF_COINS
from bot.engine.search.habits import Habits, habitual
from bot.engine.search.simulator import (
    CARD_BITS,
    HAND,
    NO_MOVE,
    OPTIONS,
    PLY,
    TAKEN_SHIFT,
    TURN,
    Floats,
    Ints,
    unseen_by,
)

_LAST_CARDS = PLIES + ROUND - 2
_LEAVING, _LAYING = 9, 18  # where these kinds of trait start in `RULES`


@inner
def _describe_taking(card: int, won: int, sweeps: bool, traits: Floats) -> None:
    traits[0], traits[1], traits[2], traits[3] = 1, count(won), count(won & COINS), count(won & SEVENS)
    traits[4] = count(won & SIXES) + 0.6 * count(won & EACH_SUIT)
    for height in range(10):
        traits[5] += count(won & EACH_SUIT << height) * PRIME[height] / 21
    traits[6], traits[7], traits[8] = won >> SEVEN_OF_COINS & 1, sweeps, -appeal(1 << card)


@inner
def _describe_leaving(state: Ints, card: int, left: int, unseen: int, traits: Floats) -> None:
    kept = state[HAND + state[TURN]] ^ 1 << card
    for height in range(10):
        group = richest(height, left, state[OPTIONS], left & 0)
        if group:
            alike, gain = EACH_SUIT << height, appeal(group | 1 << height)
            chance = chance_held(state, unseen, alike)
            if group == left:
                traits[0], traits[1], traits[2], traits[3] = -1, -min(1, unseen & alike), -chance, -(left >> card & 1)
            traits[4] -= 1
            traits[5] -= chance * (alike == SEVENS)
            traits[6] -= chance * gain
            if kept & alike:
                traits[7] = max(traits[7], gain + (group == left))
    traits[8] = -appeal(left)


@inner
def _describe_laying(card: int, unseen: int, traits: Floats) -> None:
    laid, height = 1 << card, card % 10
    traits[0], traits[1], traits[2] = -height / 10, height / 10 - 1, (height > 6) - 1
    traits[3], traits[4] = -count(laid & COINS), -count(laid & SEVENS)
    traits[5] = -count(laid & SEVENS) - 0.4 * count(laid & SIXES) - 0.25 * count(laid & EACH_SUIT)
    traits[6], traits[7] = -PRIME[height] / 21, -(laid >> SEVEN_OF_COINS & 1)
    traits[8] = -count(unseen & EACH_SUIT << height)


@inner
def _describe_move(state: Ints, move: int, traits: Floats) -> None:
    """In the order of `RULES`."""
    card, taken, unseen = move & CARD_BITS, move >> TAKEN_SHIFT, unseen_by(state, state[TURN])
    _describe_leaving(state, card, state[TABLE] ^ (taken or 1 << card), unseen, traits[_LEAVING:])
    if taken:
        _describe_taking(card, taken | 1 << card, taken == state[TABLE], traits)
    else:
        _describe_laying(card, unseen, traits[_LAYING:])


@jit
def _describe(states: Ints, traits: Floats, moves: Ints) -> None:
    for index in range(len(states)):
        for slot in range(shortlist(states[index], moves[index])):
            _describe_move(states[index], moves[index, slot], traits[index, slot])


def _traits(states: Ints) -> tuple[Floats, Ints]:
    traits = np.zeros((len(states), LISTED, len(RULES)), dtype=np.float32)
    moves = np.full((len(states), LISTED), NO_MOVE, dtype=np.int64)
    _describe(states, traits, moves)
    return traits, moves


def _outplay(states: Ints, seat: int, styles: Floats) -> Ints:
    if states[0, PLY] >= _LAST_CARDS:
        return SIMULATOR.settle(states)
    traits, moves = _traits(states)
    if states[0, TURN] != seat:
        after = states.copy()
        SIMULATOR.play(after, habitual(traits, moves, styles))
        return _outplay(after, seat, styles)
    parents, slots = np.nonzero(moves != NO_MOVE)
    after = states[parents]
    SIMULATOR.play(after, moves[parents, slots])
    sound = _best_of_each(parents, SIMULATOR.settle(after), seat)
    parents, points = parents[sound], _outplay(after[sound], seat, styles[parents[sound]])
    best = _best_of_each(parents, points, seat)
    return np.asarray(points[best][np.unique(parents[best], return_index=True)[1]])


def _best_of_each(parents: Ints, points: Ints, seat: int) -> NDArray[np.bool_]:
    """Which of the results have the best margin for `seat` among those with the same parent."""
    margins = points[:, seat] - points[:, 1 - seat]
    best = np.full(parents[-1] + 1, margins.min())
    np.maximum.at(best, parents, margins)
    return np.asarray(margins == best[parents])


HABITS = Habits(sample_styles(4096), share=0.7, whim=0.015, diligence=0.2, traits=_traits, outplay=_outplay)
