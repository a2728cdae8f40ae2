"""The master level, the same for every game: networks and a search while cards are hidden, then exact play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from bot.engine import AnyPosition, Position, network
from bot.engine.imagine import state_of
from bot.engine.ratings import Ratings, best
from bot.engine.search import Effort, Search
from bot.engine.simulator import PLY, Ints, Simulator
from game.rules.cards import Move
from game.rules.interface import View

_TIE = 0.05  # moves that the policy finds within about 5% of each other


class Estimate(NamedTuple):
    margin: float
    """The mover's expected points less the other seat's, for the whole hand."""
    error: float
    """The standard error, from sampling deals, of the gap to the first move. The first has that of the second."""
    exact: bool


@dataclass(frozen=True)
class Master:
    simulator: Simulator
    weights: Path
    effort: Callable[[int], Effort]
    """For a move, given the plies left until nothing is hidden."""
    study: Callable[[int], Effort]
    """The same for an assessment."""
    club: Callable[[View[Any]], Ratings]
    """Once the stock is gone it plays exactly, and breaks ties as a person would."""
    exact_margins: Callable[[View[Any]], Mapping[Move, int] | None]

    @cached_property
    def search(self) -> Search:
        return Search(self.simulator, network.load(self.simulator, self.weights))

    def choose(self, position: AnyPosition) -> Move:
        view = position.view
        if not view.board.stock:
            return best(view, self.club(view))
        moves, state = self.simulator.game.legal(view), state_of(self.simulator, position)
        effort = self.effort(self._plies_left(state))
        advice = self.club(view) if effort.heed else dict.fromkeys(moves, 0.0)
        ratings = self.search.rate(state, self._codes(moves), effort, np.array([advice[move] for move in moves]))
        return best(view, {move: 0 for move, tied in zip(moves, ratings >= ratings.max() - _TIE, strict=True) if tied})

    def assess(self, position: AnyPosition) -> dict[Move, Estimate]:
        """Every legal move: the one that `choose` plays, then the others from best to worst."""
        chosen = self.choose(position)
        if exact := self.exact_margins(position.view):
            estimates = {move: Estimate(float(margin), 0.0, True) for move, margin in exact.items()}
        else:
            for_hand = Position(position.game, position.view)
            estimates = self._estimates(for_hand, chosen if position.score is None else self.choose(for_hand))
        return dict(sorted(estimates.items(), key=lambda item: (item[0] != chosen, -item[1].margin)))

    def _estimates(self, position: AnyPosition, favourite: Move) -> dict[Move, Estimate]:
        """No move is put above the favourite: the policy that picked it knows more than a few samples do."""
        moves, state = self.simulator.game.legal(position.view), state_of(self.simulator, position)
        codes, top = self._codes(moves), moves.index(favourite)
        log_odds = self.search.instinct(state, codes).log_odds
        outcomes, shares = self.search.outcomes(state, codes, log_odds, self.study(self._plies_left(state)))
        gaps = outcomes - outcomes[top]
        mean_gaps = gaps @ shares
        errors = np.sqrt((gaps - mean_gaps[:, None]) ** 2 @ shares**2)
        errors[top] = errors[max(set(range(len(moves))) - {top}, key=lambda place: mean_gaps[place], default=top)]
        margins = outcomes[top] @ shares + np.minimum(mean_gaps, 0)
        return {move: Estimate(float(margins[place]), float(errors[place]), False) for place, move in enumerate(moves)}

    def _codes(self, moves: tuple[Move, ...]) -> Ints:
        return np.array([self.simulator.code(move) for move in moves], dtype=np.int64)

    def _plies_left(self, state: Ints) -> int:
        return self.simulator.plies - int(state[PLY])
