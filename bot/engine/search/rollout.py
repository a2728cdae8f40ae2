"""Playing on in imagined deals, to learn what each is worth."""

from typing import NamedTuple

import numpy as np

from bot.engine.search import match_value
from bot.engine.search.habits import Habits, habitual
from bot.engine.search.network_cache import Oracle
from bot.engine.search.simulator import LEFT, PLY, STYLED, TURN, Floats, Ints, Simulator, windfalls


class Rollout(NamedTuple):
    """The policy plays for `seat`. It plays for the other seat too, except in the deals where that has a style."""

    simulator: Simulator
    oracle: Oracle
    habits: Habits | None
    seat: int
    styled: Ints
    """The deals in which the other seat has a style."""
    styles: Floats
    """The style in each of those."""

    def worth(self, states: Ints, moves: Ints, depth: int) -> Floats:
        """To `seat`, of these moves and `depth` plies more, less the luck of the cards that are drawn meanwhile."""
        states[self.styled, STYLED] = 2 * self.seat - 1
        luck = self._play(states, moves)
        for _ in range(min(depth, self.simulator.plies - states[0, PLY])):
            luck += self._play(states, self._moves(states))
        return np.asarray((self._value(states) - luck) * (1 - 2 * self.seat))

    def _moves(self, states: Ints) -> Ints:
        moves, by_policy = np.zeros(len(states), dtype=np.int64), np.ones(len(states), dtype=np.bool_)
        if self.habits and (theirs := states[self.styled, TURN] != self.seat).any():
            places = self.styled[theirs]
            moves[places], by_policy[places] = habitual(*self.habits.traits(states[places]), self.styles[theirs]), False
        if by_policy.any():
            moves[by_policy] = self.oracle.moves(states[by_policy])
        return moves

    def _play(self, states: Ints, moves: Ints) -> Floats:
        """Returns seat 0's luck. It averages to zero, so taking it out keeps the mean and removes much noise."""
        before = states.copy()
        self.simulator.play(states, moves)
        if states[0, LEFT] == before[0, LEFT]:
            return np.zeros(len(states), dtype=np.float32)
        luck = (windfalls(before, states) * self.oracle.worths_of_cards(before)).sum(axis=(1, 2))
        return self._in_points(before, luck)

    def _value(self, states: Ints) -> Floats:
        """To seat 0."""
        simulator = self.simulator
        if states[0, PLY] < simulator.plies:
            return simulator.margins(states) + self._in_points(states, self.oracle.values(states))
        worths = match_value.worth(simulator, states, simulator.settle(states))
        if self.habits and len(self.styled):
            worths[self.styled] = self.habits.ending(simulator, states[self.styled], self.seat, self.styles)
        return worths

    def _in_points(self, states: Ints, to_mover: Floats) -> Floats:
        return np.asarray(to_mover * self.simulator.spread * (1 - 2 * states[:, TURN]), dtype=np.float32)
