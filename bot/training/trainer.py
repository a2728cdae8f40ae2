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

from bot.engine.search.network import Inputs
from bot.engine.search.simulator import (
    BARRED,
    HAND,
    NO_MOVE,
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
from bot.training.model import RULED_OUT, Model, low_precision, prepare
from bot.training.optimiser import Soap, cooled, heat
from bot.training.recipe import Recipe
from bot.training.rivals import Rivals
from bot.training.selfplay import Hands, play_out, practice_deals

_BELIEF_WEIGHT = 0.02
_SIZE_STEP = 64  # PyTorch prepares its arithmetic afresh for every size of batch


def _bits(masks: Ints) -> Tensor:
    return torch.from_numpy(bits_of(masks))


def _by_ply(outputs: list[tuple[Tensor, ...]]) -> list[Tensor]:
    return [torch.stack(output).float() for output in zip(*outputs, strict=True)]


def _at_choices(policy: Model, inputs: Inputs) -> tuple[Tensor, ...]:
    """The policy's outputs, which may be left at zero where there is only one move."""
    is_forced = (inputs.moves != NO_MOVE).sum(axis=1) == 1
    asked = np.argsort(is_forced, kind="stable")[: ((~is_forced).sum() // _SIZE_STEP + 1) * _SIZE_STEP]
    return tuple(
        output.new_zeros(len(is_forced), *output.shape[1:]).index_copy(0, torch.from_numpy(asked), output)
        for output in policy.read(inputs.only(asked))
    )


def _belief_loss(hands: Hands, odds: Tensor) -> Tensor:
    states, has_choice = hands.states[:-1], hands.legal.sum(axis=2) > 1
    other = 1 - states[..., TURN]
    hidden = by_seat(states, HAND, other) & ~by_seat(states, SHOWN, other)
    suspects = (hidden | states[..., UNDEALT]) & ~by_seat(states, BARRED, other)
    return binary_cross_entropy_with_logits(odds, _bits(hidden), _bits(suspects * has_choice)) * 40


class Trainer:
    def __init__(self, simulator: Simulator, recipe: Recipe, rivals: Rivals | None = None) -> None:
        prepare(recipe.seed)
        self.simulator, self.recipe, self.rivals, self.updates = simulator, recipe, rivals, 0
        layout, size = simulator.layout, (recipe.width, recipe.breadth, recipe.blocks)
        self.policy = Model(layout, layout.seen, 1, *size)
        self.critic = Model(layout, layout.seen + layout.hidden, 2, *size)
        self.models = nn.ModuleDict({"policy": self.policy, "critic": self.critic})
        self.average = {name: weights.clone() for name, weights in self.models.state_dict().items()}
        """The running average of the weights, which plays better than the latest."""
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
            by_critic.append(self.critic.read(inputs))
            by_policy.append(_at_choices(self.policy, inputs))
            return np.asarray(by_policy[-1][0].detach().float().numpy())

        with low_precision():
            hands = play_out(self.simulator, practice_deals(self.simulator, rng, recipe.batch), act, rng, self.rivals)
        bonus = recipe.last_entropy + (recipe.first_entropy - recipe.last_entropy) * heat(done)
        self.models.zero_grad()
        report = self._learn(hands, _by_ply(by_policy), _by_ply(by_critic), bonus)
        self.updates += 1
        self.optimiser.step(self.updates, recipe.learning_rate * cooled(self.updates, done))
        for name, weights in self.models.state_dict().items():
            self.average[name].lerp_(weights, max(0.004, 1 / (1 + self.updates / 20)))
        return report

    def _learn(self, hands: Hands, by_policy: list[Tensor], by_critic: list[Tensor], bonus: float) -> dict[str, float]:
        (logits, odds, _), (gains, worths, value) = by_policy, by_critic
        slots = torch.from_numpy(hands.slots).unsqueeze(2)
        log_chances = logits.masked_fill(torch.from_numpy(~hands.legal), RULED_OUT).log_softmax(-1)
        chances = log_chances.exp()
        gains = gains - (chances.detach() * gains).sum(-1, keepdim=True)
        luck = (torch.from_numpy(windfalls(hands.states[:-1], hands.states[1:])) * worths).sum((2, 3))
        forecast = value + gains.gather(2, slots).squeeze(2) + luck
        surprise = torch.from_numpy(self._surprises(hands, value.detach().numpy(), forecast.detach().numpy()))

        entropy = -(chances * log_chances).sum(-1).mean()
        foreseen = (chances * gains.detach()).sum(-1).mean()
        unforeseen = (log_chances.gather(2, slots).squeeze(2) * surprise).mean()
        belief = _belief_loss(hands, odds.squeeze(2))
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

    def save(self, path: Path) -> None:
        torch.save([self.updates, self.models.state_dict(), self.average, self.optimiser.state], path)

    def resume(self, path: Path) -> None:
        self.updates, weights, self.average, self.optimiser.state = torch.load(path, weights_only=True)
        self.models.load_state_dict(weights)
