"""Teaching the casual network to imitate a whole pool of small and briefly trained policies.

What they all get wrong stays, for the master to play on. What only one gets wrong becomes a mere chance.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from bot.engine.search.network import Inputs, Network, inputs_for
from bot.engine.search.simulator import NO_MOVE, STYLED, Floats, Ints, Simulator
from bot.training.model import RULED_OUT, Model, low_precision, prepare
from bot.training.optimiser import Soap, cooled
from bot.training.recipe import CASUAL
from bot.training.rivals import drawn_slots
from bot.training.selfplay import practice_deals

_SHARPNESS = 3  # a player mostly makes its favourite move, however many it tried while it learned
_PLIES_TO_A_STEP = 4


class Imitator:
    def __init__(self, simulator: Simulator, pool: Sequence[Network], hands: int, seed: int) -> None:
        prepare(seed)
        self._simulator, self._pool, self._rng = simulator, pool, np.random.default_rng(seed)
        self.recipe = recipe = replace(CASUAL, hands=hands, seed=seed)
        layout = simulator.layout
        self.model = Model(layout, recipe.reads or layout.seen, 1, recipe.width, recipe.breadth, recipe.blocks)

    def run(self) -> Iterator[dict[str, float]]:
        """Learns from one batch of the pool's hands after another, and reports on each."""
        simulator, recipe, steps = self._simulator, self.recipe, 0
        optimiser = Soap(weights for name, weights in self.model.named_parameters() if "cards" not in name)
        for played in range(0, recipe.hands, recipe.batch):
            states, surprise = practice_deals(simulator, self._rng, recipe.batch), 0.0
            for ply in range(1, simulator.plies + 1):
                inputs = inputs_for(simulator, states)
                logits = self._by_any_member(inputs)
                loss = self._loss(states, logits)
                torch.autograd.backward(loss)
                surprise += loss.item() / simulator.plies
                if ply % _PLIES_TO_A_STEP == 0:
                    steps += 1
                    optimiser.step(steps, recipe.learning_rate * cooled(steps, played / recipe.hands))
                    self.model.zero_grad()
                slots = drawn_slots(logits, inputs.moves, self._rng)
                simulator.play(states, inputs.moves[np.arange(recipe.batch), slots])
            yield {"surprise": surprise}

    def _by_any_member(self, inputs: Inputs) -> Floats:
        logits = np.zeros(inputs.moves.shape, dtype=np.float32)
        groups = np.array_split(self._rng.permutation(len(logits)), len(self._pool))
        for member, hands in zip(self._pool, groups, strict=True):
            logits[hands] = _SHARPNESS * member(inputs.only(hands)).slots
        return logits

    def _loss(self, states: Ints, logits: Floats) -> Tensor:
        labelled = states.copy()
        labelled[:, STYLED] = self._rng.integers(-1, 2, len(states))  # so that the model learns to ignore it
        inputs = inputs_for(self._simulator, labelled)
        with low_precision():
            guessed = self.model.read(inputs)[0].float()
        illegal = torch.from_numpy(inputs.moves == NO_MOVE)
        wanted = torch.from_numpy(logits).masked_fill(illegal, RULED_OUT).softmax(-1)
        return torch.nn.functional.cross_entropy(guessed.masked_fill(illegal, RULED_OUT), wanted)
