"""Dealing hands in bulk and playing them out."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine.search import match_value
from bot.engine.search.network import Inputs, inputs_for
from bot.engine.search.simulator import NEED, NO_MOVE, Floats, Ints, Simulator
from bot.training.rivals import Rivals

_MATCH_SHARE = 0.3
_OPTION_SHARE = 0.5


class Hands(NamedTuple):
    """Arrays run by ply and then by hand."""

    states: Ints
    """Before each ply, and after the last."""
    slots: Ints
    legal: NDArray[np.bool_]
    worth: Floats
    """Of each hand's result, to seat 0."""


def shuffled(simulator: Simulator, rng: np.random.Generator, size: int) -> Ints:
    return rng.permuted(np.tile(np.arange(len(simulator.numbering.cards)), (size, 1)), axis=1)


def practice_deals(simulator: Simulator, rng: np.random.Generator, size: int) -> Ints:
    """Under every mix of options. Most are played for the hand, and the rest from some score in a match."""
    options = len(simulator.game.default_options)
    chosen = rng.random((size, options)) < _OPTION_SHARE / max(1, options) ** 0.8
    states = simulator.dealt(shuffled(simulator, rng, size), chosen @ (1 << np.arange(options)))
    in_match = rng.random((size, 1)) < _MATCH_SHARE + 0.2 * bool(simulator.goal)
    if simulator.goal:
        needs = np.full((size, 2), simulator.goal)
    else:
        longest = rng.choice([simulator.game.default_target] * 3 + [max(simulator.game.targets)], (size, 1))
        needs = np.maximum(1, rng.integers(1, longest + 1) + rng.normal(0, simulator.spread * 0.7, (size, 2)).round())
    states[:, NEED : NEED + 2] = needs * in_match
    return states


def _drawn_slots(logits: Floats, moves: Ints, rng: np.random.Generator) -> Ints:
    """For each state the slot of one of its moves, drawn by the logits."""
    allowed, noisy = moves != NO_MOVE, np.full(moves.shape, -np.inf)
    noisy[allowed] = logits[allowed] + rng.gumbel(size=allowed.sum())
    return np.asarray(noisy.argmax(axis=1))


def play_out(
    simulator: Simulator,
    states: Ints,
    policy: Callable[[Inputs], Floats],
    rng: np.random.Generator,
    rivals: Rivals | None = None,
) -> Hands:
    """Moves are drawn from the policy's logits, and the ending is played perfectly, except by players of habit."""
    if rivals:
        rivals.seat(states, rng)
    history, slots, legal = [states.copy()], [], []
    for _ in range(simulator.plies):
        inputs = inputs_for(simulator, states)
        if rivals:
            rivals.decide(states, inputs.moves)
        slot = _drawn_slots(policy(inputs), inputs.moves, rng)
        simulator.play(states, inputs.moves[np.arange(len(states)), slot])
        history.append(states.copy())
        slots.append(slot)
        legal.append(inputs.moves != NO_MOVE)
    worth = match_value.worth(simulator, states, simulator.settle(states))
    if rivals:
        worth = rivals.finish(simulator, states, worth)
    return Hands(np.stack(history), np.stack(slots), np.stack(legal), worth)
