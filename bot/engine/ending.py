"""A solved ending, played against someone who may not have solved it."""

from typing import NamedTuple

import numpy as np

from bot.engine import match
from bot.engine.habits import Habits, chances_of
from bot.engine.simulator import HAND, NO_MOVE, TURN, Floats, Ints, Simulator

_CERTAIN = 40  # the logit that a perfect player gives a point


class _Branches(NamedTuple):
    """One entry for each move from some states."""

    parents: Ints
    slots: Ints
    states: Ints


class Ending(NamedTuple):
    """The other seat is one of several players: each of the habits' styles, and last one who plays perfectly."""

    simulator: Simulator
    habits: Habits
    seat: int

    def logits(self, states: Ints) -> tuple[Floats, Ints]:
        """Of the other seat's moves, by state, slot and player; and the moves' codes."""
        by_style, moves = self.habits.logits(states)
        perfect, after = np.zeros(moves.shape, dtype=np.float32), self._branches(states, moves)
        perfect[after.parents, after.slots] = -_CERTAIN * self._margins(after.states)
        return np.dstack([by_style, perfect]), moves

    def worths(self, state: Ints, moves: Ints, chances: Floats) -> Floats:
        """What each move is expected to bring `seat`, given the chance of meeting each player."""
        after = self._branches(state[None], moves[None])
        return self._weighed(after.states, chances[None][after.parents])

    def _weighed(self, states: Ints, chances: Floats) -> Floats:
        """Each state's worth times the chance of reaching it, from the chances by state and player.

        `seat` makes one choice for all the players, so it never counts on knowing which of them it has met.
        """
        simulator, mover = self.simulator, int(states[0, TURN])
        if int(states[0, HAND + mover]).bit_count() == 1:
            worths = match.worth(simulator, states, simulator.settle(states)) * (1 - 2 * self.seat)
            return np.asarray(worths * chances.sum(axis=1))
        if mover == self.seat:
            parents, slots, after = self._branches(states, self.habits.traits(states)[1])
            return np.maximum.reduceat(self._weighed(after, chances[parents]), np.flatnonzero(slots == 0))
        logits, moves = self.logits(states)
        parents, slots, after = self._branches(states, moves)
        firsts, made = np.flatnonzero(slots == 0), chances_of(logits[parents], moves[parents], moves[parents, slots])
        reached = chances[parents] * made / np.add.reduceat(made, firsts)[parents]
        # A perfect player also finds a capture that has no slot.
        unlisted = np.minimum.reduceat(self._margins(after), firsts) - self._margins(states)
        return np.asarray(np.add.reduceat(self._weighed(after, reached), firsts) - unlisted * chances[:, -1])

    def _branches(self, states: Ints, moves: Ints) -> _Branches:
        parents, slots = np.nonzero(moves != NO_MOVE)
        after = states[parents]
        self.simulator.play(after, moves[parents, slots])
        return _Branches(parents, slots, after)

    def _margins(self, states: Ints) -> Ints:
        """Of `seat`, with best play by both."""
        points = self.simulator.settle(states)
        return points[:, self.seat] - points[:, 1 - self.seat]
