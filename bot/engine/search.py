"""Looking ahead: every candidate move is tried in the same imagined deals, and the networks play on from there."""

from typing import NamedTuple

import numpy as np

from bot.engine import match
from bot.engine.imagine import imagine
from bot.engine.network import Inputs, Networks, inputs_for
from bot.engine.simulator import NO_MOVE, PLY, TURN, Floats, Ints, Simulator

_UNLISTED = -4.0  # the log chance of a Scopa capture that the policy had no row for


class Effort(NamedTuple):
    """How much work a move gets. It is never measured by the clock, so the same position gets the same move."""

    lines: int = 0
    """Candidate moves times imagined deals. With none, the policy decides alone."""
    depth: int = 0
    """The plies that the policy plays after the candidate, before the critic or the solver is asked."""
    trust: float = 1.0
    """The points that a candidate must gain to make up for being 1/e as likely by the policy."""
    reach: float = 5.0
    """Moves whose log chance is further than this below the best are no candidates."""
    heed: float = 0.0
    """The weight of the club level's rating as a second opinion, against 1 for the search."""


class Instinct(NamedTuple):
    log_chances: Floats
    """Of each move, against the likeliest."""
    log_odds: Floats
    """That the other seat holds each card."""


class Search(NamedTuple):
    simulator: Simulator
    networks: Networks

    def instinct(self, state: Ints, moves: Ints) -> Instinct:
        inputs = inputs_for(self.simulator, state[None])
        outputs = self.networks.policy(inputs)
        listed = moves[:, None] == inputs.moves
        logits = outputs.slots[0, listed.argmax(axis=1)]
        is_listed = listed.any(axis=1)
        return Instinct(np.where(is_listed, logits - logits[is_listed].max(), _UNLISTED), outputs.cards[0, 0])

    def rate(self, state: Ints, moves: Ints, effort: Effort, advice: Floats) -> Floats:
        """Higher is better, in the policy's log chances."""
        ratings, log_odds = self.instinct(state, moves)
        tried = ratings > -effort.reach
        if effort.lines and tried.sum() > 1:
            outcomes, shares = self.outcomes(state, moves[tried], log_odds, effort)
            means = outcomes @ shares + effort.heed * advice[tried]
            ratings[tried] += (means - means.min()) / effort.trust
        return ratings

    def outcomes(self, state: Ints, moves: Ints, log_odds: Floats, effort: Effort) -> tuple[Floats, Floats]:
        """What the hand ends up worth to the mover, by move and imagined deal, and each deal's share."""
        simulator = self.simulator
        deals, shares = imagine(simulator, state, log_odds, max(2, effort.lines // len(moves)))
        states = np.tile(deals, (len(moves), 1))
        simulator.play(states, np.repeat(moves, len(deals)))
        for _ in range(min(effort.depth, simulator.plies - states[0, PLY])):
            simulator.play(states, self.likeliest(states))
        return self._worth(states).reshape(len(moves), -1) * (1 - 2 * int(state[TURN])), shares

    def likeliest(self, states: Ints) -> Ints:
        inputs = inputs_for(self.simulator, states)
        legal = inputs.moves != NO_MOVE
        logits, free = np.where(legal, 0, -np.inf), legal.sum(axis=1) > 1
        if free.any():
            choices = inputs if free.all() else Inputs(inputs.rows[:, free], inputs.context[free], inputs.moves[free])
            logits[free] += self.networks.policy(choices).slots
        return np.asarray(inputs.moves[np.arange(len(states)), logits.argmax(axis=1)])

    def _worth(self, states: Ints) -> Floats:
        """To seat 0."""
        simulator = self.simulator
        if states[0, PLY] == simulator.plies:
            return match.worth(simulator, states, simulator.settle(states))
        to_come = self.networks.critic(inputs_for(simulator, states)).value * simulator.spread
        return np.asarray(simulator.margins(states) + to_come * (1 - 2 * states[:, TURN]), dtype=np.float32)
