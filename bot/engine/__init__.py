"""The computer's play. Nothing here imports Django, and this module alone is light enough for a web process."""

import os
from typing import Any, Generic, Literal, get_args

from msgspec import Struct

from game.rules.interface import B, Game, Scores, View

# The networks are too small to gain from threads. This holds if NumPy has not been imported yet.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

Level = Literal["beginner", "club", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT_LEVEL: Level = "club"


class Position(Struct, Generic[B], frozen=True):
    """All that the computer is ever told."""

    game: str
    view: View[B]
    score: Scores | None = None
    """The match totals before this hand, in the hand's seat order."""
    target: int | None = None


AnyPosition = Position[Any]


def levels_of(game: Game[Any]) -> tuple[Level, ...]:
    """The levels that a game declares, weakest first."""
    return tuple(level for level in LEVELS if level in game.levels)
