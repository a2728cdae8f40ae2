"""People who play by rules of thumb, as the master pictures them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bot.engine.search import match_value
from bot.engine.search.simulator import CARD_BITS, NO_MOVE, Floats, Ints, Simulator

_SLIP = 0.003  # the chance of a play that nothing explains
_LEAST_LOGIT = -40  # processors are slow at numbers next to zero


class Habits(NamedTuple):
    """A style is one weight for each trait of a move. Its player makes the move whose traits weigh most."""

    styles: Floats
    """A wide and fixed sample of them."""
    share: float
    """How likely the other seat is to have one of these styles, before it has played a card."""
    whim: float
    """A move that weighs this much less than another is 1/e as likely."""
    diligence: float
    """The share of these players who work the ending out, where the rest keep to their habits."""
    traits: Callable[[Ints], tuple[Floats, Ints]]
    """By state and slot, a move's traits and its code."""
    outplay: Callable[[Ints, int, Floats], Ints]
    """Both seats' final points from states with nothing hidden, if this seat plays soundly and meets these styles."""

    def logits(self, states: Ints) -> tuple[Floats, Ints]:
        """By state, slot and style, the logit of a move; and the moves' codes."""
        traits, moves = self.traits(states)
        return (traits.reshape(moves.size, -1) / self.whim @ self.styles.T).reshape(*moves.shape, -1), moves

    def ending(self, simulator: Simulator, states: Ints, seat: int, styles: Floats) -> Floats:
        """What states with nothing hidden are worth to seat 0, when `seat` meets these styles."""
        exact = match_value.worth(simulator, states, simulator.settle(states))
        careless = match_value.worth(simulator, states, self.outplay(states, seat, styles))
        return self.diligence * exact + (1 - self.diligence) * careless


def habitual(traits: Floats, moves: Ints, styles: Floats) -> Ints:
    """The move of each state's own style."""
    weights = np.where(moves == NO_MOVE, -np.inf, np.einsum("smt,st->sm", traits, styles))
    return np.asarray(moves[np.arange(len(moves)), weights.argmax(axis=1)])


def chances_of(logits: Floats, moves: Ints, made: Ints) -> Floats:
    """That moves are made, from logits by state, slot and player, which it overwrites.

    An unlisted capture counts as its card's others.
    """
    listed, made = moves != NO_MOVE, made[:, None]
    exact = moves == made
    meant = np.where(exact.any(axis=1, keepdims=True), exact, listed & (moves & CARD_BITS == made & CARD_BITS))
    logits[~listed] = -np.inf
    logits -= logits.max(axis=1, keepdims=True)
    odds = np.exp(np.maximum(logits, _LEAST_LOGIT, out=logits), out=logits)
    return np.asarray((1 - _SLIP) * (meant[:, None].astype(np.float32) @ odds)[:, 0] / odds.sum(axis=1) + _SLIP)
