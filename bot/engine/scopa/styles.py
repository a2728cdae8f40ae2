"""The rules of thumb that Scopa is played by, and a sample of the ways to mix them."""

import numpy as np

from bot.engine.search.simulator import Floats

# For plain players and then for wary ones: a rule's usual weight in points, and the share of them who follow it.
# The plain take what they can, as rule-based Scopa programs mostly do. The wary follow common advice.
RULES = {
    "capture whenever you can": ((2.0, 0.85), (0.5, 0.6)),
    "take many cards": ((0.08, 1.0), (0.08, 1.0)),
    "take coins": ((0.17, 0.95), (0.15, 0.9)),
    "take sevens": ((0.25, 0.85), (0.25, 0.85)),
    "take sixes and aces": ((0.08, 0.4), (0.08, 0.6)),
    "take high primiera numbers": ((0.1, 0.35), (0.1, 0.1)),
    "take the settebello": ((1.2, 0.95), (1.0, 1.0)),
    "sweep": ((1.3, 1.0), (1.0, 1.0)),
    "keep a good card rather than take with it": ((0.7, 0.2), (0.7, 0.1)),
    "leave no table that one card could sweep": ((0.5, 0.35), (0.4, 0.4)),
    "leave no sweep while a card for it is unseen": ((0.6, 0.2), (0.6, 0.1)),
    "leave no sweep, the more so the likelier its card": ((1.0, 0.2), (1.2, 0.5)),
    "lay nothing that leaves a sweep": ((0.6, 0.2), (0.6, 0.1)),
    "leave few values that capture": ((0.02, 0.15), (0.02, 0.1)),
    "leave nothing to an unseen seven": ((0.5, 0.1), (0.3, 0.1)),
    "leave little to the unseen cards": ((0.4, 0.05), (0.4, 0.4)),
    "leave a capture for a card that you keep": ((0.15, 0.05), (0.15, 0.25)),
    "leave little on the table": ((0.15, 0.05), (0.15, 0.2)),
    "lay low cards": ((0.25, 0.45), (0.06, 0.7)),
    "lay high cards": ((0.15, 0.1), (0.06, 0.3)),
    "lay court cards": ((0.1, 0.25), (0.05, 0.1)),
    "lay no coin": ((0.2, 0.85), (0.08, 0.8)),
    "lay no seven": ((0.35, 0.65), (0.15, 0.1)),
    "lay no seven, six or ace": ((0.3, 0.25), (0.15, 0.8)),
    "lay low primiera numbers": ((0.3, 0.45), (0.15, 0.1)),
    "never lay the settebello": ((1.5, 0.7), (0.6, 1.0)),
    "lay a card whose fellows are gone": ((0.03, 0.15), (0.03, 0.3)),
}
_VARIETY = 0.5  # the standard deviation of a weight's logarithm


def sample_styles(size: int) -> Floats:
    """Always the same ones, half of them plain."""
    rng, schools = np.random.default_rng(0), np.array(list(RULES.values()))
    usual, followed = schools[:, np.arange(size) * 2 // size].T
    weights = usual * rng.lognormal(0, _VARIETY, usual.shape)
    return np.asarray(weights * (rng.random(weights.shape) < followed), dtype=np.float32)
