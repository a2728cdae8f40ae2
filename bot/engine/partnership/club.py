"""The club level: among the moves that keep to the conventions, the one whose traits score most."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

from bot.engine.cards.ratings import Ratings
from bot.engine.partnership.deals import Decks, any_deck
from bot.engine.partnership.kernels import BREACH, kernels
from bot.engine.partnership.state import CALL_BITS, MENU, TRAITS, Floats, Ints, Menu, Simulator, States
from game.rules.cards import Move
from game.rules.events import Play
from game.rules.interface import Game, View


class Survey(NamedTuple):
    """A row for each move of some states. Of the moves that differ only by a call, it has the club's."""

    states: Ints
    """Indexes, in ascending order."""
    moves: Ints
    breaches: Ints
    traits: Ints
    scores: Floats


@dataclass(frozen=True)
class Club:
    game: Game[Any]
    simulator: Simulator
    weights: Path | None
    """None stands for weights of zero."""

    @cached_property
    def menu(self) -> Menu:
        """One serves every thread: compiled code holds the interpreter lock while it runs."""
        menu = cast("Menu", np.zeros(1, dtype=MENU)[0])
        if self.weights:
            with np.load(self.weights) as file:
                menu["weights"] = file["weights"]
        return menu

    def rate(self, view: View[Any]) -> Ratings:
        # Any deal that fits will do, because a move's traits depend on no card that the seat cannot see.
        survey = self.survey(self.replay(view, any_deck(self.simulator.slots(view))[None]))
        places = {move & ~CALL_BITS: place for place, move in enumerate(survey.moves.tolist())}
        ratings = {}
        for move, code in self.codes(view).items():
            place = places[code & ~CALL_BITS]
            breaches = survey.breaches[place] + (code != survey.moves[place])
            ratings[move] = float(survey.scores[place] - BREACH * breaches)
        return ratings

    def codes(self, view: View[Any]) -> dict[Move, int]:
        """Every legal move, with its number."""
        return {move: self.simulator.code(self.game.play_of(view.board.turn, move)) for move in self.game.legal(view)}

    def replay(self, view: View[Any], decks: Decks, memory: int = 0) -> States:
        """The state now for each deck. Its `credit` weighs the others' moves among the last `memory` plays."""
        plays = [event for event in view.board.log if isinstance(event, Play)]
        moves = np.array([self.simulator.code(play) for play in plays], dtype=np.int64)
        flags = [play.seat != view.seat and ply >= len(plays) - memory for ply, play in enumerate(plays)]
        states = self.simulator.undealt(decks, view.board.options)
        kernels(self.simulator).replay(states, moves, np.array(flags, dtype=np.int64), self.menu)
        return states

    def survey(self, states: States) -> Survey:
        rows = np.empty((len(states) * len(self.menu["moves"]), 3 + TRAITS), dtype=np.int64)
        rows = rows[: kernels(self.simulator).survey(states, self.menu, rows)]
        scores = self.menu["weights"][np.arange(TRAITS), rows[:, 3:]].sum(axis=1, dtype=np.float64)
        return Survey(rows[:, 0], rows[:, 1], rows[:, 2], rows[:, 3:], scores)

    def play_out(self, states: States, moves: Ints) -> Ints:
        """Each side's points after each state's move, when a club player in every seat finishes the hand."""
        points = np.empty((len(states), 2), dtype=np.int64)
        kernels(self.simulator).play_out(states, np.ascontiguousarray(moves), np.zeros_like(moves), self.menu, points)
        return points
