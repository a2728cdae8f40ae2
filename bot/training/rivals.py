"""Players of habit, who take one seat in some of the practice hands."""

import numpy as np

from bot.engine.search.habits import Habits, habitual
from bot.engine.search.simulator import NO_MOVE, STYLED, TURN, Floats, Ints, Simulator

_SHARE = 0.6  # of the hands


class Rivals:
    def __init__(self, habits: Habits) -> None:
        self._habits, self._styles = habits, habits.styles[:0]

    def seat(self, states: Ints, rng: np.random.Generator) -> None:
        states[:, STYLED] = rng.choice([-1, 1], len(states)) * (rng.random(len(states)) < _SHARE)
        self._styles = rng.choice(self._habits.styles, len(states))

    def decide(self, states: Ints, moves: Ints) -> None:
        """Where a rival is on turn, strikes out every move but its own."""
        theirs = np.flatnonzero(states[:, STYLED] == 1 - 2 * states[:, TURN])
        if len(theirs):
            made = habitual(*self._habits.traits(states[theirs]), self._styles[theirs])
            moves[theirs] = np.where(moves[theirs] == made[:, None], moves[theirs], NO_MOVE)

    def finish(self, simulator: Simulator, states: Ints, worths: Floats) -> Floats:
        """What the hands are worth to seat 0 against these players, from their worths with a perfect ending."""
        for seat in (0, 1):
            if (met := states[:, STYLED] == 2 * seat - 1).any():
                worths[met] = self._habits.ending(simulator, states[met], seat, self._styles[met])
        return worths
