"""SOAP (Vyas and others, 2024): Adam, run in the eigenvectors of each weight matrix's gradient covariances.

On networks this small a step costs little, and it needs far fewer hands than plain Adam.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.9
_MEMORY = 0.99
_DECAY = 0.02
_STEPS_TO_A_BASIS = 20
_WARM_UP = 30
_COOLING = 0.6


def heat(done: float) -> float:
    """From the share of a run that is done: 1 at first, and falling to 0 over the closing share."""
    return min(1, (1 - done) / _COOLING)


def cooled(step: int, done: float) -> float:
    """The share of the full learning rate to use."""
    return min(step / _WARM_UP, max(heat(done), 0.02))


class Soap:
    def __init__(self, weights: Iterable[Tensor]) -> None:
        self._weights = list(weights)
        self.state = [_blank(weight.view(-1, weight.shape[-1])) for weight in self._weights]

    @torch.no_grad()
    def step(self, number: int, rate: float) -> None:
        """Steps are numbered from 1."""
        rate *= (1 - _MEMORY**number) ** 0.5 / (1 - _MOMENTUM**number)
        for weight, state in zip(self._weights, self.state, strict=True):
            assert weight.grad is not None
            gradient = weight.grad.view_as(state["mean"])
            left, right = state["left basis"], state["right basis"]
            state["mean"].lerp_(gradient, 1 - _MOMENTUM)
            state["square"].lerp_((left.T @ gradient @ right).square_(), 1 - _MEMORY)
            change = left @ (left.T @ state["mean"] @ right / (state["square"].sqrt() + 1e-8)) @ right.T
            weight.sub_(change.view_as(weight) + _DECAY * weight, alpha=rate)
            state["left"].lerp_(gradient @ gradient.T, 1 - _MEMORY)
            state["right"].lerp_(gradient.T @ gradient, 1 - _MEMORY)
            if number % _STEPS_TO_A_BASIS == 2:
                _turn(state)


def _blank(matrix: Tensor) -> dict[str, Tensor]:
    state = {"mean": torch.zeros_like(matrix), "square": torch.zeros_like(matrix)}
    for side, size in zip(("left", "right"), matrix.shape, strict=True):
        state |= {side: torch.zeros(size, size), f"{side} basis": torch.eye(size)}
    return state


def _turn(state: dict[str, Tensor]) -> None:
    """Moves to the latest eigenvectors, and carries the squared gradients over to them."""
    overlaps = []
    for side in ("left", "right"):
        covariance = state[side] / (state[side].trace() + 1e-30)
        basis = torch.linalg.eigh(covariance + 1e-7 * torch.eye(len(covariance))).eigenvectors
        overlaps.append((basis.T @ state[f"{side} basis"]).square())
        state[f"{side} basis"] = basis
    state["square"] = overlaps[0] @ state["square"] @ overlaps[1].T
