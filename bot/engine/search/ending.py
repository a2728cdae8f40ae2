"""A solved ending, played against someone who may not have solved it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bot.engine.search import match_value
from bot.engine.search.habits import Habits, chances_of
from bot.engine.search.simulator import HAND, NO_MOVE, TURN, Floats, Ints, Simulator

_CERTAIN = 40  # the logit that a perfect player gives a point


class _Branches(NamedTuple):
    """One entry for each move from some states."""

    parents: Ints
    moves: Ints
    states: Ints
    firsts: Ints
    """Where each parent's entries start."""


class Ending(NamedTuple):
    """The other seat is one of several players: each of the habits' styles, and last one who plays perfectly.

    Every line is played to the count, since a match is decided by each seat's points and not by the solver's margin.
    """

    simulator: Simulator
    habits: Habits
    seat: int

    def logits(self, states: Ints) -> tuple[Floats, Ints]:
        """Of the other seat's moves from states of one ply, by state, slot and player; and the moves' codes."""
        by_style, moves = self.habits.logits(states)
        perfect, listed = np.zeros(moves.shape, dtype=np.float32), np.nonzero(moves != NO_MOVE)
        perfect[listed] = -_CERTAIN * self._secured(self._after(states[listed[0]], moves[listed]), self._worth)
        return np.dstack([by_style, perfect]), moves

    def fates(self, state: Ints, moves: Ints) -> Floats:
        """With best play after each move: 1 if this hand wins `seat` the match, -1 if it loses it, and otherwise 0."""
        return self._secured(self._after(np.tile(state, (len(moves), 1)), moves), match_value.fate)

    def worths(self, state: Ints, moves: Ints, chances: Floats) -> Floats:
        """What each move is expected to bring `seat`, given the chance of meeting each player."""
        each = (len(moves), 1)
        return self._weighed(self._after(np.tile(state, each), moves), np.tile(chances, each))

    def _weighed(self, states: Ints, chances: Floats) -> Floats:
        """Each state's worth times the chance of reaching it, from the chances by state and player.

        `seat` makes one choice for all the players, so it never counts on knowing which of them it has met.
        """
        if int(states[0, HAND + 1 - self.seat]).bit_count() <= 1:
            return np.asarray(self._secured(states, self._worth) * chances.sum(axis=1))
        after = self._branches(states)
        if states[0, TURN] == self.seat:
            return np.maximum.reduceat(self._weighed(after.states, chances[after.parents]), after.firsts)
        reached = chances[after.parents] * self._replies(states, after)
        return np.add.reduceat(self._weighed(after.states, reached), after.firsts)

    def _replies(self, states: Ints, after: _Branches) -> Floats:
        """By branch and player, the chance that the other seat takes it. Habits overlook a capture with no slot."""
        logits, listed = self.habits.logits(states)
        has_slot = (listed[after.parents] == after.moves[:, None]).any(axis=1, keepdims=True)
        by_style = chances_of(logits[after.parents], listed[after.parents], after.moves) * has_slot
        secured = self._secured(after.states, self._worth)
        odds = np.column_stack([by_style, secured == np.minimum.reduceat(secured, after.firsts)[after.parents]])
        return np.asarray(odds / np.add.reduceat(odds, after.firsts)[after.parents])

    def _secured(self, states: Ints, to_first_seat: Callable[[Ints, Ints], Floats]) -> Floats:
        """What best play by both brings `seat`, by this measure of the final points."""
        mover = states[0, TURN]
        if not states[0, HAND + mover]:
            return to_first_seat(states, self.simulator.settle(states)) * np.float32(1 - 2 * self.seat)
        after, pick = self._branches(states), np.maximum if mover == self.seat else np.minimum
        return pick.reduceat(self._secured(after.states, to_first_seat), after.firsts)

    def _worth(self, states: Ints, points: Ints) -> Floats:
        return match_value.worth(self.simulator, states, points)

    def _branches(self, states: Ints) -> _Branches:
        assert self.simulator.every_move
        listed = [self.simulator.every_move(state) for state in states]
        sizes, moves = np.array([len(each) for each in listed]), np.array([move for each in listed for move in each])
        parents = np.repeat(np.arange(len(states)), sizes)
        return _Branches(parents, moves, self._after(states[parents], moves), sizes.cumsum() - sizes)

    def _after(self, copies: Ints, moves: Ints) -> Ints:
        self.simulator.play(copies, moves)
        return copies
