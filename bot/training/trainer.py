"""Actor-critic self-play, the same for every game.

The critic sees both hands. It splits what happens at each ply into the position's value, the move's advantage and the
luck of the cards drawn next. Luck averages to zero by construction, so taking it out removes most of the noise from the
learning signal and adds no bias.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from bot.engine.habits import Habits
from bot.engine.network import Inputs
from bot.engine.simulator import (
    BARRED,
    HAND,
    SHOWN,
    TURN,
    UNDEALT,
    Floats,
    Ints,
    Simulator,
    bits_of,
    by_seat,
    windfalls,
)
from bot.training.model import Model
from bot.training.optimiser import Soap
from bot.training.recipe import Recipe
from bot.training.selfplay import Hands, play_out, practice_deals

_BELIEF_WEIGHT = 0.02
_RULED_OUT = -1e9  # replaces a logit; a mere penalty would be outgrown, since the critic may favour an illegal move
_WARM_UP = 30
_COOLING = 0.6  # the closing share of a run, over which the learning rate and the entropy bonus fall
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))  # emulated, it is slower than float32


def _bits(masks: Ints) -> Tensor:
    return torch.from_numpy(bits_of(masks))


def _by_ply(outputs: list[tuple[Tensor, ...]]) -> list[Tensor]:
    return [torch.stack(output).float() for output in zip(*outputs, strict=True)]


def _belief_loss(states: Ints, odds: Tensor) -> Tensor:
    other = 1 - states[..., TURN]
    hidden = by_seat(states, HAND, other) & ~by_seat(states, SHOWN, other)
    suspects = (hidden | states[..., UNDEALT]) & ~by_seat(states, BARRED, other)
    return binary_cross_entropy_with_logits(odds, _bits(hidden), _bits(suspects)) * 40


class Trainer:
    def __init__(self, simulator: Simulator, recipe: Recipe, habits: Habits | None = None) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(recipe.seed)
        self.simulator, self.recipe, self.habits, self.updates = simulator, recipe, habits, 0
        layout, size = simulator.layout, (recipe.width, recipe.breadth, recipe.blocks)
        self.policy = Model(layout, layout.seen, 1, *size)
        self.critic = Model(layout, layout.seen + layout.hidden, 2, *size)
        self.models = nn.ModuleDict({"policy": self.policy, "critic": self.critic})
        self.average = {name: weights.clone() for name, weights in self.models.state_dict().items()}
        self.optimiser = Soap(self.models.parameters())

    def run(self) -> Iterator[dict[str, float]]:
        """Learns from one batch of hands after another, and reports on each."""
        while (done := self.updates * self.recipe.batch / self.recipe.hands) < 1:
            yield self._update(done)

    def _update(self, done: float) -> dict[str, float]:
        recipe = self.recipe
        rng = np.random.default_rng([recipe.seed, self.updates])
        by_policy: list[tuple[Tensor, ...]] = []
        by_critic: list[tuple[Tensor, ...]] = []

        def act(inputs: Inputs) -> Floats:
            features = torch.from_numpy(inputs.rows), torch.from_numpy(inputs.context)
            by_critic.append(self.critic(*features))
            by_policy.append(self.policy(*features))
            return np.asarray(by_policy[-1][0].detach().float().numpy())

        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
            hands = play_out(self.simulator, practice_deals(self.simulator, rng, recipe.batch), act, rng, self.habits)
        heat = min(1, (1 - done) / _COOLING)
        bonus = recipe.last_entropy + (recipe.first_entropy - recipe.last_entropy) * heat
        self.models.zero_grad()
        report = self._learn(hands, _by_ply(by_policy), _by_ply(by_critic), bonus)
        self.updates += 1
        self.optimiser.step(self.updates, recipe.learning_rate * min(self.updates / _WARM_UP, max(heat, 0.02)))
        for name, weights in self.models.state_dict().items():
            self.average[name].lerp_(weights, max(0.004, 1 / (1 + self.updates / 20)))
        return report

    def _learn(self, hands: Hands, by_policy: list[Tensor], by_critic: list[Tensor], bonus: float) -> dict[str, float]:
        (logits, odds, _), (gains, worths, value) = by_policy, by_critic
        slots = torch.from_numpy(hands.slots).unsqueeze(2)
        log_chances = logits.masked_fill(torch.from_numpy(~hands.legal), _RULED_OUT).log_softmax(-1)
        chances = log_chances.exp()
        gains = gains - (chances.detach() * gains).sum(-1, keepdim=True)
        luck = (torch.from_numpy(windfalls(hands.states[:-1], hands.states[1:])) * worths).sum((2, 3))
        forecast = value + gains.gather(2, slots).squeeze(2) + luck
        surprise = torch.from_numpy(self._surprises(hands, value.detach().numpy(), forecast.detach().numpy()))

        entropy = -(chances * log_chances).sum(-1).mean()
        foreseen = (chances * gains.detach()).sum(-1).mean()
        unforeseen = (log_chances.gather(2, slots).squeeze(2) * surprise).mean()
        belief = _belief_loss(hands.states[:-1], odds.squeeze(2))
        loss = _BELIEF_WEIGHT * belief - foreseen - unforeseen - bonus * entropy - (forecast * surprise).mean()
        torch.autograd.backward(loss)
        error = surprise.square().mean().sqrt() * self.simulator.spread
        return {"error": error.item(), "entropy": entropy.item(), "belief": belief.item()}

    def _surprises(self, hands: Hands, value: Floats, forecast: Floats) -> Floats:
        """By how much things turned out better for each mover than the critic forecast."""
        simulator, before = self.simulator, hands.states[:-1]
        sign = (1 - 2 * before[..., TURN]).astype(np.float32)
        made = np.stack([simulator.margins(states) for states in before]) / simulator.spread
        surprises = np.empty_like(value)
        outcome = hands.worth / simulator.spread
        for ply in reversed(range(len(value))):
            surprise = outcome - made[ply] - sign[ply] * forecast[ply]
            surprises[ply] = sign[ply] * surprise
            outcome = made[ply] + sign[ply] * value[ply] + self.recipe.credit * surprise
        return surprises

    def export(self, path: Path) -> None:
        """Writes the running average of the weights, which plays better than the latest, for `network.load`."""
        arrays = {name: weights.half().numpy() for name, weights in self.average.items()}
        np.savez_compressed(path, allow_pickle=False, **arrays)

    def save(self, path: Path) -> None:
        torch.save([self.updates, self.models.state_dict(), self.average, self.optimiser.state], path)

    def resume(self, path: Path) -> None:
        self.updates, weights, self.average, self.optimiser.state = torch.load(path, weights_only=True)
        self.models.load_state_dict(weights)
