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
    reads: int | None = None
    """The policy is shown only so many of a row's leading features."""
    learning_rate: float = 2e-3
    credit: float = 0.85
    """How much of each later surprise is put down to a move: the lambda of TD(lambda)."""
    first_entropy: float = 0.015
    last_entropy: float = 0.003
    """The reward for keeping options open, in standard deviations of a hand's margin."""
    pool: tuple["Recipe", ...] = ()
    """The small policies that the casual network imitates, in a game that has one."""


CASUAL_SHARE = 0.02
"""Each member of a pool, and then the casual network, gets this share of the master's hands."""

# Of a Spizzichino row's features, these show where the cards are, and these add what follows from that at a glance.
_CARDS, _AT_A_GLANCE = 50, 110
_POOL = tuple(
    Recipe(width=width, breadth=breadth, blocks=blocks, reads=reads, learning_rate=3e-3)
    for width, breadth, blocks, reads in (
        (64, 64, 2, _AT_A_GLANCE),
        (64, 64, 2, _AT_A_GLANCE),
        (64, 96, 2, _CARDS),
        (96, 64, 1, _CARDS),
        (48, 64, 3, _CARDS),
    )
)
CASUAL = Recipe(batch=512, width=64, breadth=64, blocks=2, reads=_AT_A_GLANCE, learning_rate=4e-3)

RECIPES = {
    "spizzichino": Recipe(hands=15_767_000, batch=512, width=128, breadth=192, learning_rate=1.7e-3, pool=_POOL),
    "scopa": Recipe(hands=6_914_000, batch=512, breadth=128, learning_rate=2.5e-3, credit=0.7),
    "briscola": Recipe(
        hands=2_867_200, width=64, breadth=96, learning_rate=3e-3, credit=0.7, first_entropy=0.012, last_entropy=0.002
    ),
}
"""The sizes and the lengths of training of the shipped weights."""
