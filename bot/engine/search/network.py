"""The master level's networks, run with NumPy. `bot.training.model` is the same thing in PyTorch.

The policy reads the mover's view, and says what to play and which cards the other seat is likely to hold. The critic
values a position with both hands open; in play it is only ever shown deals that the computer has imagined.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine.jit import jit
from bot.engine.search import match_value
from bot.engine.search.simulator import NO_MOVE, Floats, Ints, Simulator

_BATCH = 256  # more states at once would only outgrow the processor's cache
_BLAS_SIDE = 640


class Inputs(NamedTuple):
    rows: Floats
    """By row, state and feature."""
    context: Floats
    moves: Ints
    """By state and slot, a move's code or NO_MOVE."""

    def only(self, places: Ints) -> "Inputs":
        return Inputs(self.rows.take(places, axis=1), self.context[places], self.moves[places])


def inputs_for(simulator: Simulator, states: Ints) -> Inputs:
    layout, size = simulator.layout, len(states)
    rows = np.zeros((layout.rows, size, layout.seen + layout.hidden), dtype=np.float32)
    context = np.zeros((size, layout.context + match_value.FEATURES), dtype=np.float32)
    moves = np.full((size, layout.rows * layout.slots), NO_MOVE, dtype=np.int64)
    simulator.describe(states, rows, context, moves)
    match_value.describe(simulator, states, context)
    return Inputs(rows, context, moves)


class Outputs(NamedTuple):
    slots: Floats
    """The policy's logit, or the critic's advantage, for each move."""
    cards: Floats
    """By state, kind and card. The policy has one kind: the log odds that the other seat holds the card."""
    value: Floats
    """From the critic, what the mover has still to gain, in `Simulator.spread`s."""


@jit
def _absorb(rows: Floats, changes: Floats, shifts: Floats, means: Floats, column: int) -> None:
    """Adds the positive part of `changes + shifts` to the rows, and writes each state's mean row from `column` on.

    There is one shift for each state, or one for all. NumPy would go through the memory five times for this.
    """
    size, width = len(means), rows.shape[1]
    share, zero = np.float32(size / len(rows)), np.float32(0)
    for state in range(size):
        mean, shift = means[state, column : column + width], shifts[min(state, len(shifts) - 1)]
        for place in range(width):
            mean[place] = zero
        for index in range(state, len(rows), size):
            row, change = rows[index], changes[index]
            for place in range(width):
                row[place] += max(change[place] + shift[place], zero)
                mean[place] += row[place] * share


class Network:
    def __init__(self, weights: Mapping[str, NDArray[np.floating]], name: str, by_suit: bool) -> None:
        own = {key.removeprefix(f"{name}."): array for key, array in weights.items() if key.startswith(f"{name}.")}
        self._weights = {key: np.ascontiguousarray(array.T, dtype=np.float32) for key, array in own.items()}
        self._blocks = sum(key.startswith("think.") and key.endswith(".weight") for key in own)
        self._by_suit = by_suit

    def _layer(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[f"{name}.weight"]
        if (bias := self._weights.get(f"{name}.bias")) is not None:
            outputs += bias
        return outputs

    def _digest(self, inputs: Inputs) -> tuple[Floats, Floats]:
        """All states' rows, in the order of `inputs.rows`, and each state's summary."""
        (count, size, _), (readable, width) = inputs.rows.shape, self._weights["read_rows.weight"].shape
        whole = self._layer("read_context", inputs.context)
        rows, breadth = np.zeros((count * size, width), dtype=np.float32), whole.shape[1]
        both = np.empty((size, breadth + width), dtype=np.float32)  # the summary, and then the mean of the rows
        both[:, :breadth] = whole
        read = self._layer("read_rows", inputs.rows.reshape(count * size, -1)[:, :readable])
        _absorb(rows, read, np.zeros((1, width), dtype=np.float32), both, breadth)
        for block in range(self._blocks):
            # The summary is a single row, so its mean is a copy of it.
            gathered = both @ self._weights[f"gather.{block}.weight"]
            _absorb(whole, gathered, self._weights[f"gather.{block}.bias"][None], both, 0)
            _absorb(rows, self._layer(f"think.{block}", rows), self._layer(f"scatter.{block}", whole), both, breadth)
        return rows, whole

    def __call__(self, inputs: Inputs) -> Outputs:
        (count, size, _), (rows, whole) = inputs.rows.shape, self._digest(inputs)
        by_row = self._layer("write_slots", rows).reshape(count, size, -1)
        if self._by_suit:
            cards = self._layer("write_cards", rows).reshape(count, size, -1, 10).transpose(1, 2, 0, 3)
        else:
            cards = self._layer("write_cards", whole)
        slots = by_row[:, :, 1:].transpose(1, 0, 2).reshape(size, -1)
        return Outputs(slots, cards.reshape(size, -1, 40), by_row[:, :, 0].sum(axis=0) / count)


class Networks(NamedTuple):
    policy: Network
    critic: Network


def _map_blas_buffer() -> None:
    """OpenBLAS prefetches past the part of its buffer that a product uses.

    While those pages have never been written to, each prefetch walks the page tables, and on a virtual machine a
    product then takes up to three times as long. One product larger than any of the networks' writes to them.
    """
    square = np.ones((_BLAS_SIDE, _BLAS_SIDE), dtype=np.float32)
    np.matmul(square, np.ones_like(square))


def load(simulator: Simulator, path: Path) -> Networks:
    _map_blas_buffer()
    with np.load(path, allow_pickle=False) as archive:
        weights = dict(archive)
    return Networks(*(Network(weights, name, simulator.layout.by_suit) for name in Networks._fields))


def preferences(simulator: Simulator, policy: Network, states: Ints) -> tuple[Floats, Ints]:
    """By state and slot, the policy's logit and the move's code. Where there is no move the logit is -inf."""
    if len(states) > _BATCH:
        parts = [preferences(simulator, policy, part) for part in np.array_split(states, len(states) // _BATCH + 1)]
        return np.concatenate([logits for logits, _ in parts]), np.concatenate([moves for _, moves in parts])
    inputs = inputs_for(simulator, states)
    legal = inputs.moves != NO_MOVE
    logits, free = np.where(legal, 0, -np.inf).astype(np.float32), legal.sum(axis=1) > 1
    if free.any():
        logits[free] += policy(inputs if free.all() else inputs.only(np.flatnonzero(free))).slots
    return logits, inputs.moves


def likeliest(simulator: Simulator, policy: Network, states: Ints) -> Ints:
    """The policy's move in each state."""
    logits, moves = preferences(simulator, policy, states)
    return np.asarray(moves[np.arange(len(moves)), logits.argmax(axis=1)])
