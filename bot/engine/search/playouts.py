"""Looking ahead: every candidate move is tried in the same imagined deals."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from bot.engine import AnyPosition
from bot.engine.search.habits import Habits
from bot.engine.search.inference import Reader, Reading
from bot.engine.search.network import Networks, inputs_for
from bot.engine.search.network_cache import Oracle
from bot.engine.search.rollout import Rollout
from bot.engine.search.sampling import Deals, dice_for, every_deal, odds_of, some_deals, state_of, suspects
from bot.engine.search.simulator import PLY, TURN, Floats, Ints, Simulator

_UNLISTED = -4.0  # the log chance of a Scopa capture that the policy had no row for
_HEDGE = 0.8  # holdings to be read are drawn from flatter odds than the policy's, lest the true one be missed
_WORTH_A_HEAT = 0.001  # in points


class Effort(NamedTuple):
    """How much work a move gets. It is never measured by the clock, so the same position gets the same move."""

    lines: int = 0
    """Candidate moves times imagined deals, in one heat. With none, the policy decides alone."""
    depth: int = 0
    """The plies that are played after the candidate, before the critic or the solver is asked."""
    trust: float = 1.0
    """The points that a candidate must gain to make up for being 1/e as likely by the policy."""
    reach: float = 5.0
    """Moves whose log chance is further than this below the best are no candidates."""
    holdings: int = 0
    """How many suspected holdings are held against the other seat's plays. With none, the policy's odds stand."""
    heats: int = 1
    """How often at most the lines are played. After each heat, moves with little hope of a gain drop out."""


def gap_errors(worths: Floats, shares: Floats, top: int) -> Floats:
    """The standard error of each move's gap to one of them, from worths by move and deal."""
    gaps = worths - worths[top]
    return np.asarray(np.sqrt((gaps - (gaps @ shares)[:, None]) ** 2 @ shares**2))


def _hope(behind: Floats, errors: Floats) -> Floats:
    """What knowing the truth about a move would gain on average, if its error is logistic."""
    scale = 0.55 * errors + 1e-6
    return np.asarray(scale * np.logaddexp(0, -behind / scale))


class Search:
    """Of one position."""

    def __init__(self, simulator: Simulator, networks: Networks, habits: Habits | None, position: AnyPosition) -> None:
        self._simulator, self._networks, self._habits, self._view = simulator, networks, habits, position.view
        self._state, self._oracle = state_of(simulator, position), Oracle(simulator, networks)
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
        ratings: Floats = np.where(listed, logits - logits[listed].max(), np.float32(_UNLISTED))
        tried = np.flatnonzero(ratings > -effort.reach)
        if effort.lines and len(tried) > 1:
            finalists, merits = self._race(moves[tried], ratings[tried] * np.float32(effort.trust), effort)
            ratings[:] = -np.inf
            ratings[tried[finalists]] = merits / effort.trust
        return ratings

    def outcomes(self, moves: Ints, effort: Effort) -> tuple[Floats, Floats]:
        """What the hand ends up worth to the mover, by move and imagined deal, and each deal's share."""
        rng, size = dice_for(self._state), max(2, effort.lines // len(moves))
        hands, chances, styles = self._guesses(effort, rng)
        deals = every_deal(self._state, hands, chances, size) or some_deals(self._state, hands, chances, size, rng)
        return self._try(moves, deals, styles, effort.depth), deals.shares

    def _race(self, moves: Ints, leanings: Floats, effort: Effort) -> tuple[Ints, Floats]:
        """The moves that last through the heats, and their merits in points."""
        rng, running = dice_for(self._state), np.arange(len(moves))
        hands, chances, styles = self._guesses(effort, rng)
        if deals := every_deal(self._state, hands, chances, effort.heats * effort.lines // len(moves)):
            return running, self._try(moves, deals, styles, effort.depth) @ deals.shares + leanings
        worths = np.zeros((len(moves), 0), dtype=np.float32)
        for _ in range(effort.heats):
            deals = some_deals(self._state, hands, chances, max(2, effort.lines // len(running)), rng)
            worths = np.hstack([worths, self._try(moves[running], deals, styles, effort.depth)])
            shares = np.full(worths.shape[1], 1 / worths.shape[1], dtype=np.float32)
            merits = worths @ shares + leanings[running]
            errors = gap_errors(worths, shares, int(merits.argmax()))
            kept = (merits == merits.max()) | (_hope(merits.max() - merits, errors) > _WORTH_A_HEAT)
            running, worths, merits = running[kept], worths[kept], merits[kept]
            if len(running) == 1:
                break
        return running, merits

    def _try(self, moves: Ints, deals: Deals, styles: Floats, depth: int) -> Floats:
        way = np.tile(deals.guesses % (len(styles) + 1), len(moves))
        styled = np.flatnonzero(way < len(styles))
        seat = int(self._state[TURN])
        rollout = Rollout(self._simulator, self._oracle, self._habits, seat, styled, styles[way[styled]])
        states = np.tile(deals.states, (len(moves), 1))
        return rollout.worth(states, np.repeat(moves, len(deals.states)), depth).reshape(len(moves), -1)

    def _guesses(self, effort: Effort, rng: np.random.Generator) -> tuple[Ints, Floats, Floats]:
        """Hidden cards and their chances, once for each of the styles and then once for the policy; and the styles."""
        hands, (styles, chances) = self._suspects(effort, rng)
        return np.repeat(hands, len(styles) + 1, axis=0), chances.ravel(), styles

    def _suspects(self, effort: Effort, rng: np.random.Generator) -> tuple[Ints, Reading]:
        simulator, state = self._simulator, self._state
        log_odds = self._instinct[2]
        reader = Reader(simulator, self._networks.policy, self._habits)
        if not effort.holdings:
            hands, chances = suspects(simulator, state, log_odds, effort.lines // 2, rng)
            return hands, reader.unread(chances)
        hands, chances = suspects(simulator, state, log_odds * _HEDGE, effort.holdings, rng)
        # The policy's odds come from the same plays, which must not count twice.
        priors = chances / odds_of(hands, log_odds * _HEDGE)
        return hands, reader.read(self._view, state, hands, priors)
