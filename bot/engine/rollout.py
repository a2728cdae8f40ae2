"""Playing on in imagined deals, to learn what each is worth."""

from typing import NamedTuple

import numpy as np

from bot.engine import match
from bot.engine.habits import Habits, habitual
from bot.engine.network import Networks, Outputs, inputs_for, preferences
from bot.engine.simulator import (
    HAND,
    LEFT,
    OWN,
    PLY,
    STOCK,
    STYLED,
    TURN,
    UNDEALT,
    Floats,
    Ints,
    Simulator,
    by_seat,
    windfalls,
)

_MIXERS = np.random.default_rng(0).integers(1 << 62, size=128) * 2 + 1
_MIXERS[STOCK:OWN] = 0  # no network reads the order of the stock


def _alike(states: Ints) -> tuple[Ints, Ints]:
    """The first of each kind of state, and every state's kind. Imagined deals often meet again."""
    _, firsts, kinds = np.unique(states @ _MIXERS[: states.shape[1]], return_index=True, return_inverse=True)
    return firsts, kinds


def likeliest(simulator: Simulator, networks: Networks, states: Ints) -> Ints:
    """The policy's move in each state."""
    viewed, other = states.copy(), 1 - states[:, TURN]
    viewed[:, UNDEALT] |= by_seat(states, HAND, other)
    viewed[np.arange(len(states)), HAND + other] = 0
    firsts, kinds = _alike(viewed)
    logits, moves = preferences(simulator, networks.policy, states[firsts])
    return np.asarray(moves[np.arange(len(moves)), logits.argmax(axis=1)][kinds])


class Rollout(NamedTuple):
    """The policy plays for `seat`. It plays for the other seat too, except in the deals where that has a style."""

    simulator: Simulator
    networks: Networks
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
        if self.habits and len(self.styled):
            theirs = states[self.styled, TURN] != self.seat
            places = self.styled[theirs]
            moves[places], by_policy[places] = habitual(*self.habits.traits(states[places]), self.styles[theirs]), False
        if by_policy.any():
            moves[by_policy] = likeliest(self.simulator, self.networks, states[by_policy])
        return moves

    def _play(self, states: Ints, moves: Ints) -> Floats:
        """Returns seat 0's luck. It averages to zero, so taking it out keeps the mean and removes much noise."""
        before = states.copy()
        self.simulator.play(states, moves)
        if states[0, LEFT] == before[0, LEFT]:
            return np.zeros(len(states), dtype=np.float32)
        return self._in_points(before, (windfalls(before, states) * self._critique(before).cards).sum(axis=(1, 2)))

    def _value(self, states: Ints) -> Floats:
        """To seat 0."""
        simulator = self.simulator
        if states[0, PLY] < simulator.plies:
            return simulator.margins(states) + self._in_points(states, self._critique(states).value)
        worths = match.worth(simulator, states, simulator.settle(states))
        if self.habits and len(self.styled):
            worths[self.styled] = self.habits.ending(simulator, states[self.styled], self.seat, self.styles)
        return worths

    def _critique(self, states: Ints) -> Outputs:
        firsts, kinds = _alike(states)
        return Outputs(*(output[kinds] for output in self.networks.critic(inputs_for(self.simulator, states[firsts]))))

    def _in_points(self, states: Ints, to_mover: Floats) -> Floats:
        return np.asarray(to_mover * self.simulator.spread * (1 - 2 * states[:, TURN]), dtype=np.float32)
