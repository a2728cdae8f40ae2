"""What a hand's result is worth when a match is at stake."""

import math

import numpy as np

from bot.engine.jit import jit
from bot.engine.search.simulator import NEED, TALLY, TURN, Floats, Ints, Simulator

FEATURES = 8
_MARGIN_SHARE = 0.2  # keeps the play sensible in a match that is as good as won or lost
_SLOPE = 0.85  # tanh(0.85 z) is close to 2 Phi(z) - 1


def _doubt(simulator: Simulator, needs: Floats) -> Floats:
    """The lead that chance may still undo."""
    hands_left = np.maximum(1, (needs[:, 0] + needs[:, 1]) / 2 / simulator.pace + 0.3)
    return np.asarray(simulator.spread * np.sqrt(hands_left) / _SLOPE, dtype=np.float32)


def worth(simulator: Simulator, states: Ints, points: Ints) -> Floats:
    """What these final points mean to seat 0: the margin, or its chances in the match on a like scale."""
    margin = points[:, 0] - points[:, 1]
    before = states[:, NEED : NEED + 2].astype(np.float32)
    after = (before - points).astype(np.float32)
    lead = after[:, 1] - after[:, 0]
    chances = np.where(after.min(axis=1) <= 0, np.sign(lead), np.tanh(lead / _doubt(simulator, after)))
    for_match = _MARGIN_SHARE * margin + (1 - _MARGIN_SHARE) * _doubt(simulator, before) * chances
    return np.where(before[:, 0] > 0, for_match, margin).astype(np.float32)


def fate(states: Ints, points: Ints) -> Floats:
    """1 where these final points win seat 0 the match, -1 where they lose it, and otherwise 0."""
    before = states[:, NEED : NEED + 2]
    after = before - points
    is_over = (before[:, 0] > 0) & (after.min(axis=1) <= 0)
    return np.asarray(np.sign(after[:, 1] - after[:, 0]) * is_over, dtype=np.float32)


def describe(simulator: Simulator, states: Ints, context: Floats) -> None:
    """Ends each context with the match as the mover sees it. That stays zero when only the hand is played for."""
    doubts = _doubt(simulator, states[:, NEED : NEED + 2].astype(np.float32))
    _describe(states, doubts, simulator.grain, float(simulator.spread), float(simulator.pace), context)


@jit
def _describe(states: Ints, doubts: Floats, grain: int, spread: float, pace: float, context: Floats) -> None:
    for index in range(len(states)):
        state, features = states[index], context[index, -FEATURES:]
        me, you = state[TURN], 1 - state[TURN]
        if state[NEED + me] > 0:
            mine, yours = state[NEED + me] - state[TALLY + me] / grain, state[NEED + you] - state[TALLY + you] / grain
            lead = (yours - mine) / doubts[index]
            features[0], features[1] = 1, (state[TALLY + me] - state[TALLY + you]) / grain / spread
            features[2], features[3] = min(3.0, max(-3.0, lead)), math.tanh(2 * lead)
            features[4], features[5] = math.exp(-max(mine, 0.0) / pace), math.exp(-max(yours, 0.0) / pace)
            features[6], features[7] = features[4] ** 4, features[5] ** 4
