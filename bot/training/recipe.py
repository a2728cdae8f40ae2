"""The settings of a training run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    hands: int = 0
    seed: int = 1
    batch: int = 256
    """Hands to each update."""
    width: int = 96
    breadth: int = 160
    blocks: int = 3
    learning_rate: float = 2e-3
    credit: float = 0.85
    """How much of each later surprise is put down to a move: the lambda of TD(lambda)."""
    first_entropy: float = 0.015
    last_entropy: float = 0.003
    """The reward for keeping options open, in standard deviations of a hand's margin."""


RECIPES = {
    "spizzichino": Recipe(hands=15_767_000, batch=512, width=128, breadth=192, learning_rate=1.7e-3),
    "scopa": Recipe(hands=6_914_000, batch=512, breadth=128, learning_rate=2.5e-3, credit=0.7),
    "briscola": Recipe(
        hands=2_867_200, width=64, breadth=96, learning_rate=3e-3, credit=0.7, first_entropy=0.012, last_entropy=0.002
    ),
}
"""The sizes and the lengths of training of the shipped weights."""
