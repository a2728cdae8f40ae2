"""What the coach knows about each game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.coach import pots
from bot.coach.captures import Captures
from bot.coach.following import Following
from bot.coach.reasons import Reading
from bot.coach.trumps import Trumps
from bot.engine import AnyPosition
from game.rules import GAMES
from game.rules.cards import Move


class Teacher(NamedTuple):
    """Its figures are points of the hand's margin."""

    family: type[Reading[Any]]
    pot_lost: Callable[[AnyPosition, Move, Move], float] | None
    """How many more points the two sides score between them after the best move than after the one played."""
    slight: float
    """A move that loses less than this is no mistake."""
    doubt: float
    """Four hands in five end within this of what was expected at the deal."""
    fade: float
    """That range shrinks as this power of the share of the hidden cards that is left."""


TEACHERS = {
    "spizzichino": Teacher(Following, pots.spizzichino, slight=0.5, doubt=7.5, fade=0.57),
    "scopa": Teacher(Captures, pots.scopa, slight=0.25, doubt=3.5, fade=0.35),
    "briscola": Teacher(Trumps, pots.fixed, slight=2.5, doubt=35, fade=0.47),
    "pizzichino": Teacher(Following, None, slight=0.5, doubt=6.5, fade=0.7),
    "tressette": Teacher(Following, pots.fixed, slight=0.5, doubt=6.5, fade=0.75),
    "scopone": Teacher(Captures, None, slight=0.3, doubt=3.1, fade=0.55),
    "scopa-pairs": Teacher(Captures, None, slight=0.25, doubt=4.1, fade=0.6),
    "briscola-pairs": Teacher(Trumps, pots.fixed, slight=3, doubt=60, fade=0.8),
}


def read(position: AnyPosition) -> Reading[Any]:
    return TEACHERS[position.game].family(GAMES[position.game], position.view)
