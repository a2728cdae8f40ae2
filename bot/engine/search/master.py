"""The master level, the same for every game: networks and a search while cards are hidden, then the solver."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from bot.engine import AnyPosition, Position
from bot.engine.cards.ratings import Ratings, best
from bot.engine.search import network
from bot.engine.search.ending import Ending
from bot.engine.search.habits import Habits
from bot.engine.search.inference import Reader
from bot.engine.search.playouts import Effort, Search, gap_errors
from bot.engine.search.sampling import state_of
from bot.engine.search.simulator import TURN, Ints, Simulator
from game.rules.cards import Move
from game.rules.interface import View

_TIE = 0.05  # moves that the policy finds within about 5% of each other
_WORTH_A_TRAP = 0.003  # in points; for less, the natural move is played


class Estimate(NamedTuple):
    margin: float
    """The mover's expected points less the other seat's, for the whole hand."""
    error: float
    """The standard error, from sampling deals, of the gap to the first move. The first has that of the second."""
    exact: bool
    fate: int = 0
    """In Scopa's last round: 1 if best play now wins the match with this hand, and -1 if it loses it."""


@dataclass(frozen=True)
class Master:
    simulator: Simulator
    weights: Path
    effort: Callable[[int], Effort]
    """For a move, given the plies left until nothing is hidden."""
    study: Callable[[int], Effort]
    """The same for an assessment."""
    club: Callable[[View[Any]], Ratings]
    """Once the stock is gone it rates moves exactly, and breaks ties as a person would."""
    exact_margins: Callable[[View[Any]], Mapping[Move, int] | None]
    habits: Habits | None = None

    @cached_property
    def networks(self) -> network.Networks:
        return network.load(self.simulator, self.weights)

    def choose(self, position: AnyPosition) -> Move:
        if not position.view.board.stock:
            return self._finish(position)
        view, moves = position.view, self.simulator.game.legal(position.view)
        search = Search(self.simulator, self.networks, self.habits, position)
        ratings = search.rate(self._codes(moves), self.effort(search.plies_left))
        return best(view, {move: 0 for move, tied in zip(moves, ratings >= ratings.max() - _TIE, strict=True) if tied})

    def _finish(self, position: AnyPosition) -> Move:
        """The best move. Among equals, the one that does best against whoever the other seat seems to be."""
        view, exact = position.view, self.club(position.view)
        if not self.habits or len(exact) == 1:
            return best(view, exact)
        fates, state = self._fates(position), state_of(self.simulator, position)
        ending, chances = Reader(self.simulator, self.networks.policy, self.habits).read_ending(view, state)
        moves = [move for move in exact if fates[move] == max(fates.values())]
        if margins := self.exact_margins(view):
            moves = [move for move in moves if margins[move] == max(margins[other] for other in moves)]
        worths = ending.worths(state, self._codes(moves), chances)
        moves = [move for move, worth in zip(moves, worths, strict=True) if worth > worths.max() - _WORTH_A_TRAP]
        return best(view, {move: exact[move] for move in moves})

    def _fates(self, position: AnyPosition) -> dict[Move, int]:
        if not self.habits:
            return {}
        moves, state = self.simulator.game.legal(position.view), state_of(self.simulator, position)
        fates = Ending(self.simulator, self.habits, int(state[TURN])).fates(state, self._codes(moves))
        return dict(zip(moves, map(int, fates), strict=True))

    def assess(self, position: AnyPosition) -> dict[Move, Estimate]:
        """Every legal move: the one that `choose` plays, then the rest from best to worst."""
        chosen = self.choose(position)
        if exact := self.exact_margins(position.view):
            fates = self._fates(position)
            estimates = {move: Estimate(float(margin), 0.0, True, fates.get(move, 0)) for move, margin in exact.items()}
        else:
            estimates = self._estimates(Position(position.game, position.view), chosen)
        return dict(sorted(estimates.items(), key=lambda item: (item[0] != chosen, -item[1].fate, -item[1].margin)))

    def _estimates(self, position: AnyPosition, favourite: Move) -> dict[Move, Estimate]:
        """Against sound play. The favourite was picked with more care, so no move is rated above it."""
        moves = self.simulator.game.legal(position.view)
        search = Search(self.simulator, self.networks, None, position)
        top = moves.index(favourite)
        outcomes, shares = search.outcomes(self._codes(moves), self.study(search.plies_left))
        mean_gaps, errors = (outcomes - outcomes[top]) @ shares, gap_errors(outcomes, shares, top)
        errors[top] = errors[max(set(range(len(moves))) - {top}, key=lambda place: mean_gaps[place], default=top)]
        margins = outcomes[top] @ shares + np.minimum(mean_gaps, 0)
        return {move: Estimate(float(margins[place]), float(errors[place]), False) for place, move in enumerate(moves)}

    def _codes(self, moves: Sequence[Move]) -> Ints:
        return np.array([self.simulator.code(move) for move in moves], dtype=np.int64)
