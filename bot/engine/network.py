"""The master level's two networks, run with NumPy. `bot.training.model` is the same thing in PyTorch.

The policy reads the mover's view, and says what to play and which cards the other seat is likely to hold. The critic
values a position with both hands open; in play it is only ever shown deals that the computer has imagined.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.engine import match
from bot.engine.simulator import NO_MOVE, Floats, Ints, Simulator


class Inputs(NamedTuple):
    rows: Floats
    """By row, state and feature."""
    context: Floats
    moves: Ints
    """By state and slot, a move's code or NO_MOVE."""


def inputs_for(simulator: Simulator, states: Ints) -> Inputs:
    layout, size = simulator.layout, len(states)
    rows = np.zeros((layout.rows, size, layout.seen + layout.hidden), dtype=np.float32)
    context = np.zeros((size, layout.context + match.FEATURES), dtype=np.float32)
    moves = np.full((size, layout.rows * layout.slots), NO_MOVE, dtype=np.int64)
    simulator.describe(states, rows, context, moves)
    context[:, layout.context :] = match.features(simulator, states)
    return Inputs(rows, context, moves)


class Outputs(NamedTuple):
    slots: Floats
    """The policy's logit, or the critic's advantage, for each move."""
    cards: Floats
    """By state, kind and card. The policy has one kind: the log odds that the other seat holds the card."""
    value: Floats
    """From the critic, what the mover has still to gain, in `Simulator.spread`s."""


class Network:
    def __init__(self, weights: Mapping[str, Floats], name: str, by_suit: bool) -> None:
        own = {key.removeprefix(f"{name}."): array for key, array in weights.items() if key.startswith(f"{name}.")}
        self._weights = {key: np.ascontiguousarray(array.T, dtype=np.float32) for key, array in own.items()}
        self._blocks = sum(key.startswith("think.") and key.endswith(".weight") for key in own)
        self._by_suit = by_suit

    def _layer(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[f"{name}.weight"]
        if (bias := self._weights.get(f"{name}.bias")) is not None:
            outputs += bias
        return outputs

    def __call__(self, inputs: Inputs) -> Outputs:
        count, size, _ = inputs.rows.shape
        readable = len(self._weights["read_rows.weight"])
        rows = np.maximum(self._layer("read_rows", inputs.rows.reshape(count * size, -1)[:, :readable]), 0)
        whole = self._layer("read_context", inputs.context)
        for block in range(self._blocks):
            pooled = rows.reshape(count, size, -1).sum(axis=0) / count
            whole += np.maximum(self._layer(f"gather.{block}", np.concatenate([whole, pooled], axis=1)), 0)
            thought = self._layer(f"think.{block}", rows).reshape(count, size, -1)
            thought += self._layer(f"scatter.{block}", whole)
            rows += np.maximum(thought, 0, out=thought).reshape(rows.shape)
        by_row = self._layer("write_slots", rows).reshape(count, size, -1)
        if self._by_suit:
            cards = self._layer("write_cards", rows).reshape(count, size, -1, 10).transpose(1, 2, 0, 3)
        else:
            cards = self._layer("write_cards", whole)
        slots = by_row[:, :, 1:].transpose(1, 0, 2).reshape(size, -1)
        return Outputs(slots, cards.reshape(size, -1, 40), by_row[:, :, 0].mean(axis=0))


class Networks(NamedTuple):
    policy: Network
    critic: Network


def load(simulator: Simulator, path: Path) -> Networks:
    with np.load(path, allow_pickle=False) as archive:
        weights = dict(archive)
    return Networks(*(Network(weights, name, simulator.layout.by_suit) for name in Networks._fields))


def preferences(simulator: Simulator, policy: Network, states: Ints) -> tuple[Floats, Ints]:
    """By state and slot, the policy's logit and the move's code. Where there is no move the logit is -inf."""
    inputs = inputs_for(simulator, states)
    legal = inputs.moves != NO_MOVE
    logits, free = np.where(legal, 0, -np.inf).astype(np.float32), legal.sum(axis=1) > 1
    if free.any():
        choices = inputs if free.all() else Inputs(inputs.rows[:, free], inputs.context[free], inputs.moves[free])
        logits[free] += policy(choices).slots
    return logits, inputs.moves
