"""People who play by rules of thumb, as the master pictures them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bot.engine.simulator import NO_MOVE, Floats, Ints


class Habits(NamedTuple):
    """A style is one weight for each trait of a move. Its player makes the move whose traits weigh most."""

    styles: Floats
    """A wide and fixed sample of them."""
    share: float
    """How likely the other seat is to have one of these styles, before it has played a card."""
    whim: float
    """A move that weighs this much less than another is 1/e as likely."""
    traits: Callable[[Ints], tuple[Floats, Ints]]
    """By state and slot, a move's traits and its code."""
    outplay: Callable[[Ints, int, Floats], Ints]
    """Both seats' final points, from states with nothing hidden, when this seat meets a style in each."""


def habitual(traits: Floats, moves: Ints, styles: Floats) -> Ints:
    """The move of each state's own style."""
    weights = np.where(moves == NO_MOVE, -np.inf, np.einsum("smt,st->sm", traits, styles))
    return np.asarray(moves[np.arange(len(moves)), weights.argmax(axis=1)])
