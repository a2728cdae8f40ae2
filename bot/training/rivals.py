"""Fallible players, who take one seat in some of the practice hands."""

from abc import ABC, abstractmethod

import numpy as np

from bot.engine.search.habits import Habits, habitual
from bot.engine.search.network import Inputs, Network
from bot.engine.search.simulator import NO_MOVE, STYLED, TURN, Floats, Ints, Simulator


def drawn_slots(logits: Floats, moves: Ints, rng: np.random.Generator) -> Ints:
    """For each state the slot of one of its moves, drawn by the logits."""
    allowed, noisy = moves != NO_MOVE, np.full(moves.shape, -np.inf)
    noisy[allowed] = logits[allowed] + rng.gumbel(size=allowed.sum())
    return np.asarray(noisy.argmax(axis=1))


class Rivals(ABC):
    share: float
    """Of the hands."""

    def seat(self, states: Ints, rng: np.random.Generator) -> None:
        states[:, STYLED] = rng.choice([-1, 1], len(states)) * (rng.random(len(states)) < self.share)

    def decide(self, states: Ints, inputs: Inputs, rng: np.random.Generator) -> None:
        """Where a rival is on turn, strikes out every move but its own."""
        theirs, moves = np.flatnonzero(states[:, STYLED] == 1 - 2 * states[:, TURN]), inputs.moves
        if len(theirs):
            made = self._moves(states, inputs, theirs, rng)
            moves[theirs] = np.where(moves[theirs] == made[:, None], moves[theirs], NO_MOVE)

    @abstractmethod
    def _moves(self, states: Ints, inputs: Inputs, hands: Ints, rng: np.random.Generator) -> Ints: ...

    def finish(self, simulator: Simulator, states: Ints, worths: Floats) -> Floats:
        """What the hands are worth to seat 0 against these players, from their worths with a perfect ending."""
        return worths


class CasualPlayers(Rivals):
    share = 0.8

    def __init__(self, network: Network) -> None:
        self._network = network

    def _moves(self, states: Ints, inputs: Inputs, hands: Ints, rng: np.random.Generator) -> Ints:
        theirs = inputs.only(hands)
        return np.asarray(inputs.moves[hands, drawn_slots(self._network(theirs).slots, theirs.moves, rng)])


class PlayersOfHabit(Rivals):
    share = 0.6

    def __init__(self, habits: Habits) -> None:
        self._habits, self._styles = habits, habits.styles[:0]

    def seat(self, states: Ints, rng: np.random.Generator) -> None:
        super().seat(states, rng)
        self._styles = rng.choice(self._habits.styles, len(states))

    def _moves(self, states: Ints, inputs: Inputs, hands: Ints, rng: np.random.Generator) -> Ints:
        return habitual(*self._habits.traits(states[hands]), self._styles[hands])

    def finish(self, simulator: Simulator, states: Ints, worths: Floats) -> Floats:
        for seat in (0, 1):
            if (met := states[:, STYLED] == 2 * seat - 1).any():
                worths[met] = self._habits.ending(simulator, states[met], seat, self._styles[met])
        return worths
