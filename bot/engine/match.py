"""What a hand's result is worth when a match is at stake."""

import numpy as np

from bot.engine.simulator import NEED, TALLY, TURN, Floats, Ints, Simulator

FEATURES = 8
_MARGIN_SHARE = 0.2  # keeps the play sensible in a match that is as good as won or lost
_SLOPE = 0.85  # tanh(0.85 z) is close to 2 Phi(z) - 1


def _doubt(simulator: Simulator, needs: Floats) -> Floats:
    """The lead that chance may still undo."""
    hands_left = np.maximum(1, needs.mean(axis=1) / simulator.pace + 0.3)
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


def features(simulator: Simulator, states: Ints) -> Floats:
    """The match as the mover sees it. All zero when only the hand is played for."""
    seats = np.stack([states[:, TURN], 1 - states[:, TURN]], axis=1)
    before = np.take_along_axis(states, NEED + seats, axis=1).astype(np.float32)
    made = np.take_along_axis(states, TALLY + seats, axis=1) / simulator.grain
    now = before - made
    lead = (now[:, 1] - now[:, 0]) / _doubt(simulator, before)
    near = np.exp(-np.maximum(now, 0) / simulator.pace)
    margin = (made[:, 0] - made[:, 1]) / simulator.spread
    columns = [np.ones(len(states)), margin, np.clip(lead, -3, 3), np.tanh(2 * lead), *near.T, *(near**4).T]
    return np.asarray(np.stack(columns, axis=1) * (before[:, :1] > 0), dtype=np.float32)
