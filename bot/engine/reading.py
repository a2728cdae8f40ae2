"""Reading the other seat: which hidden cards, and which way of playing, best explain the plays that it has made.

The hand is replayed with each suspected holding, and Bayes's rule weighs each by the chance of those very plays.
"""

from typing import Any, NamedTuple

import numpy as np

from bot.engine.habits import Habits
from bot.engine.imagine import draw_evenly, stocks_beside
from bot.engine.network import Network, preferences
from bot.engine.simulator import (
    CARD_BITS,
    HAND,
    NEED,
    NO_MOVE,
    OPTIONS,
    Floats,
    Ints,
    Simulator,
)
from game.rules.events import Play
from game.rules.interface import View

_GAP = -1
_SHARPNESS = np.array([0.7, 0.3, 0.1], dtype=np.float32)  # how closely a strong, fair or weak player follows the policy
_SHARES = np.array([0.5, 0.3, 0.2], dtype=np.float32)
_SLIP = 0.003  # the chance of a play that nothing explains
_STYLES_KEPT = 48


class Reading(NamedTuple):
    styles: Floats
    chances: Floats
    """By holding and way of playing: each of the styles, and last the policy's own way."""


class Reader(NamedTuple):
    simulator: Simulator
    policy: Network
    habits: Habits | None

    def read(self, view: View[Any], state: Ints, hands: Ints, priors: Floats) -> Reading:
        """`hands` are the suspected sets of hidden cards, and `priors` their chances if no play said anything."""
        simulator, habits = self.simulator, self.habits
        styles = habits.styles if habits else np.zeros((0, 0), dtype=np.float32)
        share = habits.share if habits else 0
        by_style = np.full((1, len(styles)), share / max(1, len(styles)))
        by_policy = priors[:, None].astype(np.float64) * _SHARES * (1 - share)
        states = simulator.dealt(self._decks(view, state, hands), int(state[OPTIONS]))
        states[:, NEED : NEED + 2] = state[NEED : NEED + 2]
        for play in [event for event in view.board.log if isinstance(event, Play)][: simulator.plies]:
            move = simulator.code(play.move)
            if play.seat != view.seat:
                _, firsts, places = np.unique(states[:, HAND + play.seat], return_index=True, return_inverse=True)
                logits, moves = preferences(simulator, self.policy, states[firsts])
                by_policy *= _chances(logits[..., None] * _SHARPNESS, moves, move)[places]
                if habits:
                    if len(firsts) > 1 and len(styles) > _STYLES_KEPT:
                        styles, by_style = _likeliest(styles, by_style)
                    weights = habits.traits(states[firsts])[0] @ styles.T / habits.whim
                    by_style = by_style * _chances(weights, moves, move)[places if len(firsts) > 1 else [0]]
            simulator.play(states, np.full(len(states), move))
        if len(styles) > _STYLES_KEPT:
            styles, by_style = _likeliest(styles, by_style)
        chances = np.column_stack([priors[:, None] * by_style, by_policy.sum(axis=1)])
        return Reading(styles, (chances / chances.sum()).astype(np.float32))

    def _decks(self, view: View[Any], state: Ints, hands: Ints) -> Ints:
        assert self.simulator.deck
        number = self.simulator.numbering.number
        deck = np.array([_GAP if card is None else number[card] for card in self.simulator.deck(view)])
        decks = np.tile(deck, (len(hands), 1))
        decks[:, deck == _GAP] = np.column_stack([hands, stocks_beside(state, hands)])
        return decks


def _likeliest(styles: Floats, chances: Floats) -> tuple[Floats, Floats]:
    """A few styles that stand for all, so that many holdings can be read quickly."""
    kept, counts = np.unique(draw_evenly(chances[0], _STYLES_KEPT), return_counts=True)
    return styles[kept], counts[None] * chances.sum() / _STYLES_KEPT


def _chances(logits: Floats, moves: Ints, made: int) -> Floats:
    """That a move is made, from logits by state, slot and player. An unlisted capture counts as its card's others."""
    listed = moves != NO_MOVE
    exact = moves == made
    meant = np.where(exact.any(axis=1, keepdims=True), exact, listed & (moves & CARD_BITS == made & CARD_BITS))
    logits = np.where(listed[..., None], logits, -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray((1 - _SLIP) * (odds * meant[..., None]).sum(axis=1) / odds.sum(axis=1) + _SLIP)
