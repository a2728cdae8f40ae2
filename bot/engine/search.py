"""Looking ahead: every candidate move is tried in the same imagined deals."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from bot.engine import AnyPosition
from bot.engine.habits import Habits
from bot.engine.imagine import deal_out, dice_for, draw_evenly, state_of, suspects
from bot.engine.network import Networks, inputs_for
from bot.engine.reading import Reader, Reading
from bot.engine.rollout import Rollout
from bot.engine.simulator import PLY, TURN, Floats, Ints, Simulator

_UNLISTED = -4.0  # the log chance of a Scopa capture that the policy had no row for
_HEDGE = 0.8  # holdings to be read are drawn from flatter odds than the policy's, lest the true one be missed


class Effort(NamedTuple):
    """How much work a move gets. It is never measured by the clock, so the same position gets the same move."""

    lines: int = 0
    """Candidate moves times imagined deals. With none, the policy decides alone."""
    depth: int = 0
    """The plies that are played after the candidate, before the critic or the solver is asked."""
    trust: float = 1.0
    """The points that a candidate must gain to make up for being 1/e as likely by the policy."""
    reach: float = 5.0
    """Moves whose log chance is further than this below the best are no candidates."""
    holdings: int = 0
    """How many suspected holdings are held against the other seat's plays. With none, the policy's odds stand."""


class Search:
    """Of one position."""

    def __init__(self, simulator: Simulator, networks: Networks, habits: Habits | None, position: AnyPosition) -> None:
        self._simulator, self._networks, self._habits, self._view = simulator, networks, habits, position.view
        self._state = state_of(simulator, position)
        self.plies_left = simulator.plies - int(self._state[PLY])

    @cached_property
    def _instinct(self) -> tuple[Ints, Floats, Floats]:
        """The policy's moves, their logits, and the log odds that the other seat holds each card."""
        inputs = inputs_for(self._simulator, self._state[None])
        outputs = self._networks.policy(inputs)
        return inputs.moves[0], outputs.slots[0], outputs.cards[0, 0]

    def rate(self, moves: Ints, effort: Effort) -> Floats:
        """Higher is better, in the policy's log chances."""
        offered, logits, _ = self._instinct
        places = moves[:, None] == offered
        logits, listed = logits[places.argmax(axis=1)], places.any(axis=1)
        ratings = np.where(listed, logits - logits[listed].max(), _UNLISTED)
        tried = ratings > -effort.reach
        if effort.lines and tried.sum() > 1:
            outcomes, shares = self.outcomes(moves[tried], effort)
            means = outcomes @ shares
            ratings[tried] += (means - means.min()) / effort.trust
        return ratings

    def outcomes(self, moves: Ints, effort: Effort) -> tuple[Floats, Floats]:
        """What the hand ends up worth to the mover, by move and imagined deal, and each deal's share."""
        rng, size = dice_for(self._state), max(2, effort.lines // len(moves))
        hands, (styles, chances) = self._suspects(effort.holdings, size, rng)
        ways = chances.shape[1]
        deals = deal_out(self._state, np.repeat(hands, ways, axis=0), draw_evenly(chances.ravel(), size), rng)
        way = np.tile(deals.guesses % ways, len(moves))
        styled = np.flatnonzero(way < len(styles))
        seat = int(self._state[TURN])
        rollout = Rollout(self._simulator, self._networks, self._habits, seat, styled, styles[way[styled]])
        worths = rollout.worth(
            np.tile(deals.states, (len(moves), 1)), np.repeat(moves, len(deals.states)), effort.depth
        )
        return worths.reshape(len(moves), -1), deals.shares

    def _suspects(self, holdings: int, size: int, rng: np.random.Generator) -> tuple[Ints, Reading]:
        simulator, state = self._simulator, self._state
        log_odds = self._instinct[2] if self.plies_left > 0 else np.zeros(40, dtype=np.float32)
        if not holdings:
            hands, chances = suspects(simulator, state, log_odds, size, rng)
            return hands, Reading(np.zeros((0, 0), dtype=np.float32), chances[:, None])
        hands, chances = suspects(simulator, state, log_odds * _HEDGE, holdings, rng)
        # The policy's odds come from the same plays, which must not count twice.
        priors = chances / np.exp(log_odds[hands].sum(axis=1) * _HEDGE)
        return hands, Reader(simulator, self._networks.policy, self._habits).read(self._view, state, hands, priors)
