"""Casual players, as the master pictures them: each follows the casual network, more or less closely, and has whims."""

import numpy as np

from bot.engine.search.sampling import dice_for, strata
from bot.engine.search.simulator import Floats, Ints, Layout

SHARE = 0.8
"""How likely the other seat is to be one of them, before it has played a card."""
SHARPNESS = np.array([1.2, 0.8, 0.4], dtype=np.float32)
"""What each kind of player multiplies the network's logits by."""
PLAYERS = (16, 12, 4)
"""How many are imagined of each kind."""


def whims_for(layout: Layout, state: Ints) -> Floats:
    """By player and slot, Gumbel noise. Added to the logits, it makes a move the best as often as its kind plays it."""
    rng = dice_for(state)
    evenly = np.concatenate([strata(rng, players, layout.rows * layout.slots) for players in PLAYERS])
    return np.asarray(-np.log(-np.log(evenly)) / np.repeat(SHARPNESS, PLAYERS)[:, None], dtype=np.float32)
