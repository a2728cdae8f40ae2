"""Rules of thumb for Scopa, in every mix, and how to play the last round against them."""

import numpy as np
from numpy.typing import NDArray

from bot.engine.bits import EACH_SUIT, count
from bot.engine.habits import Habits, habitual
from bot.engine.jit import inner, jit
from bot.engine.scopa.shortlist import LISTED, SEVENS, SIXES, appeal, richest, shortlist
from bot.engine.scopa.simulator import SIMULATOR
from bot.engine.scopa.state import PLIES, ROUND, TABLE
from bot.engine.scopa.table import COINS, SEVEN_OF_COINS
from bot.engine.simulator import CARD_BITS, HAND, NO_MOVE, OPTIONS, PLY, TAKEN_SHIFT, TURN, Floats, Ints, unseen_by

# Each rule's usual weight in points, and the share of players who follow it. They are guesses from common advice.
_RULES = {
    "capture whenever you can": (0.5, 0.6),
    "take many cards": (0.08, 1.0),
    "take coins": (0.15, 0.9),
    "take sevens": (0.25, 0.85),
    "take sixes and aces": (0.08, 0.6),
    "take the settebello": (1.0, 1.0),
    "sweep": (1.0, 1.0),
    "leave no table that one card could sweep": (0.4, 0.4),
    "leave no table that an unseen card sweeps": (1.2, 0.5),
    "leave little to the unseen cards": (0.4, 0.4),
    "leave a capture for a card that you keep": (0.15, 0.25),
    "leave little on the table": (0.15, 0.2),
    "lay low cards": (0.06, 0.7),
    "lay high cards": (0.06, 0.3),
    "lay no coin": (0.08, 0.8),
    "lay no card that counts for primiera": (0.15, 0.8),
    "never lay the settebello": (0.6, 1.0),
    "lay a card whose fellows are gone": (0.03, 0.3),
}
_TRAITS = len(_RULES)
_STYLES = 4096
_VARIETY = 0.5  # the standard deviation of a weight's logarithm
_LAST_CARDS = PLIES + ROUND - 2


def _styles() -> Floats:
    rng, (usual, followed) = np.random.default_rng(0), np.array(list(_RULES.values())).T
    weights = usual * rng.lognormal(0, _VARIETY, (_STYLES, _TRAITS))
    return np.asarray(weights * (rng.random(weights.shape) < followed), dtype=np.float32)


@inner
def _describe_move(state: Ints, move: int, traits: Floats) -> None:
    """In the order of `_RULES`."""
    me, card, taken = state[TURN], move & CARD_BITS, move >> TAKEN_SHIFT
    won, laid = (taken | 1 << card, taken & 0) if taken else (taken, 1 << card)
    left, kept, unseen = state[TABLE] ^ (taken | laid), state[HAND + me] ^ 1 << card, unseen_by(state, me)
    traits[0], traits[1], traits[2], traits[3] = taken != 0, count(won), count(won & COINS), count(won & SEVENS)
    traits[4], traits[5] = count(won & SIXES) + 0.6 * count(won & EACH_SUIT), won >> SEVEN_OF_COINS & 1
    traits[6] = left == 0
    for height in range(10):
        group = richest(height, left, state[OPTIONS], left & 0)
        if group:
            alike, gain = EACH_SUIT << height, appeal(group | 1 << height)
            chance = 1 - (1 - count(unseen & alike) / max(1, count(unseen))) ** (count(state[HAND + 1 - me]) or 3)
            if group == left:
                traits[7], traits[8] = -1, -chance
            traits[9] -= chance * gain
            if kept & alike:
                traits[10] = max(traits[10], gain + (group == left))
    traits[11] = -appeal(left)
    if laid:
        traits[12], traits[13], traits[14] = -(card % 10) / 10, card % 10 / 10 - 1, -count(laid & COINS)
        traits[15] = -count(laid & SEVENS) - 0.4 * count(laid & SIXES) - 0.25 * count(laid & EACH_SUIT)
        traits[16], traits[17] = -(laid >> SEVEN_OF_COINS & 1), -count(unseen & EACH_SUIT << card % 10)


@jit
def _describe(states: Ints, traits: Floats, moves: Ints) -> None:
    for index in range(len(states)):
        for slot in range(shortlist(states[index], moves[index])):
            _describe_move(states[index], moves[index, slot], traits[index, slot])


def _traits(states: Ints) -> tuple[Floats, Ints]:
    traits = np.zeros((len(states), LISTED, _TRAITS), dtype=np.float32)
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


HABITS = Habits(_styles(), share=0.7, whim=0.04, diligence=0.4, traits=_traits, outplay=_outplay)
