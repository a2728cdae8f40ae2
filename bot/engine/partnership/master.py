"""The master level: tries its moves in deals that explain the play so far, with a club player in every seat.

Those players see only their own cards, so a move never counts on a partner knowing what the master holds.
"""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import numpy as np

from bot.engine import AnyPosition
from bot.engine.cards.knowledge import played
from bot.engine.partnership.beliefs import imagine
from bot.engine.partnership.club import Club
from bot.engine.partnership.state import Floats, Ints
from bot.engine.search.master import Estimate
from game.rules.cards import Move
from game.rules.interface import View

# These three are in the simulator's unit.
_LEAN = 0.02  # for each point of the club's score, which steadies a choice between close moves
_COURTESY = 0.2  # for each degree of a breach of convention
_MATCH = 4.0  # for winning the match, or a game of Briscola, with this hand
_ROUNDS = 3


@dataclass(frozen=True)
class Master:
    club: Club
    deals: int
    """How many are drawn and weighed."""
    playouts: int
    """About how many are made for a move, in all."""
    memory: int = 40
    """How many of the latest plays tell anything of the cards now held."""
    scouts: int = 0
    """How many deals are drawn beforehand, to find where the likely ones are."""

    def choose(self, position: AnyPosition) -> Move:
        return Search(self, position).best()

    def assess(self, position: AnyPosition) -> dict[Move, Estimate]:
        """Every legal move: the one that `choose` plays, then the rest from best to worst and none rated above it."""
        search = Search(self, position)
        chosen = search.best()
        moves = sorted(search.codes, key=lambda move: move != chosen)
        deals = max(self.playouts // len(moves), self.playouts // 8)
        points, shares, is_solved = search.outcomes(np.array([search.codes[move] for move in moves]), deals)
        margins = points[..., search.side] - points[..., 1 - search.side]
        gaps = margins - margins[0]
        mean_gaps = gaps @ shares
        errors = np.sqrt((gaps - mean_gaps[:, None]) ** 2 @ shares * (shares @ shares))
        order = [0, *sorted(range(1, len(moves)), key=lambda place: -mean_gaps[place])]
        errors[0] = errors[order[min(1, len(moves) - 1)]]
        is_exact = is_solved and not search.has_doubt
        values = margins[0] @ shares + np.minimum(mean_gaps, 0)
        return {moves[place]: Estimate(float(values[place]), float(errors[place]), is_exact) for place in order}


class Search:
    """One decision."""

    def __init__(self, master: Master, position: AnyPosition) -> None:
        self.master, self.position, self.club = master, position, master.club
        view = position.view
        self.side = self.club.game.side_of(view.board.turn)
        self.codes = self.club.codes(view)
        self.rng = _dice(view)
        self.states, self.chances = imagine(self.club, view, master.deals, master.scouts, master.memory, self.rng)

    @property
    def has_doubt(self) -> bool:
        """Whether the deals differ in who holds what."""
        return bool((self.states["hands"] != self.states["hands"][0]).any())

    def best(self) -> Move:
        """Each round tries the moves in the same deals, and drops the worse half of them."""
        survey, unit = self.club.survey(self.states[:1]), self.club.simulator.unit
        moves, leanings = survey.moves, unit * (_LEAN * survey.scores - _COURTESY * survey.breaches)
        totals, tried = np.zeros(len(moves)), 0
        for _ in range(_ROUNDS if len(moves) > 1 else 0):
            deals = max(1, self.master.playouts // _ROUNDS // len(moves))
            points, shares, is_solved = self.outcomes(moves, deals)
            totals, tried = totals + deals * (self._worth(points) @ shares), tried + deals
            # Where the result is certain, the leanings only break ties.
            merits = totals / tried + leanings * (1e-6 if is_solved and not self.has_doubt else 1)
            kept = np.argsort(-merits, kind="stable")[: max(2, (len(moves) + 1) // 2)]
            moves, leanings, totals = moves[kept], leanings[kept], totals[kept]
        return next(move for move, code in self.codes.items() if code == moves[0])

    def outcomes(self, moves: Ints, deals: int) -> tuple[Ints, Floats, bool]:
        """The points by move, deal and side; each deal's share of the whole; and whether a solver gave the points."""
        marks = (np.arange(deals) + self.rng.random()) / deals
        picks, counts = np.unique(np.searchsorted(np.cumsum(self.chances)[:-1], marks), return_counts=True)
        states, firsts = self.states.take(np.tile(picks, len(moves))), np.repeat(moves, len(picks))
        solved = self.club.simulator.solve(states, firsts) if self.club.simulator.solve else None
        points = self.club.play_out(states, firsts) if solved is None else solved
        return points.reshape(len(moves), len(picks), 2), counts / deals, solved is not None

    def _worth(self, points: Ints) -> Floats:
        """The margin, and more for a result that decides the match."""
        score, target, simulator = self.position.score, self.position.target, self.club.simulator
        worth = (points[..., self.side] - points[..., 1 - self.side]).astype(np.float64)
        if score is None or target is None:
            return worth
        totals = points if simulator.is_won_whole else points + np.array(score)
        lead = np.sign(totals[..., self.side] - totals[..., 1 - self.side])
        is_decided = simulator.is_won_whole or totals.max(axis=-1) >= target
        return np.asarray(worth + _MATCH * simulator.unit * lead * is_decided)


def _dice(view: View[Any]) -> np.random.Generator:
    situation = " ".join((*sorted(view.hand), *view.board.face_up, *played(view.board)))
    return np.random.default_rng(int.from_bytes(blake2b(situation.encode(), digest_size=8).digest()))
