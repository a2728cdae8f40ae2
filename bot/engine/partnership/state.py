"""A hand as a record that compiled code can play on, and what a game must provide to be played that way.

A move is one number: its card, its call times `CALL`, and the mask of the cards that it takes times `TAKES`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import Numbering
from game.rules.events import Play
from game.rules.interface import View
from game.rules.options import Options
from game.rules.tressette import CALLS

State = np.void
States = NDArray[np.void]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

CALL, TAKES = 1 << 6, 1 << 8
CARD = CALL - 1
CALL_BITS = TAKES - CALL

STATE = np.dtype(
    [
        # The deal. Each game says which slots of the deck go where.
        ("deck", np.int8, 40),
        ("rules", np.int64),
        ("size", np.int64),  # the cards dealt to a seat at a time
        ("hands", np.int64, 4),
        ("credit", np.float64),  # how well the hands bear out the calls made, from 0 to 1
        # The rest is public.
        ("turn", np.int64),
        ("left", np.int64),  # the plays still to be made
        ("gone", np.int64),  # the cards played or dealt to the table
        ("taken", np.int64, 2),  # by side: thirds, Briscola's points or sweeps
        ("bonus", np.int64, 2),  # by side: buongiochi
        ("lacks", np.int64, 4),  # by seat: the cards that it has shown it does not hold
        ("likes", np.int64, 4),  # by seat: the suits that it has led, or the ranks that it has played
        ("winner", np.int64),  # the seat that is winning the trick, or that captured last
        # Tricks
        ("best", np.int64),
        ("pot", np.int64),
        ("asked", np.int64, 4),  # by seat: the suit of a busso that it has yet to lead back
        ("shown", np.int64),  # the cards seen to be in a hand or on a packet
        ("tops", np.int64),
        ("depths", np.int8, 4),  # by packet: the cards still face down
        # Captures
        ("table", np.int64),
        ("piles", np.int64, 2),
    ],
    align=True,
)

TRAITS, CASES = 10, 4096
_MOST_MOVES = 256  # a crowded Scopone table allows about 150
MENU = np.dtype(
    [
        ("count", np.int64),
        ("moves", np.int64, _MOST_MOVES),
        ("breaches", np.int64, _MOST_MOVES),
        ("traits", np.int64, (_MOST_MOVES, TRAITS)),
        ("scores", np.float64, _MOST_MOVES),
        ("weights", np.float32, (TRAITS, CASES)),
    ],
    align=True,
)
"""The moves open to a seat. A breach is how badly a move breaks the conventions, 0 being not at all.

A trait sorts moves into numbered cases, such as "an ace, on a trick that my partner is sure of". Each case has a
weight, and a move's score is the sum of its cases' weights. A case's number has a digit for each fact that the trait
looks at: `(role * 10 + height) * 3 + pot` tells apart every role, ten heights and three sizes of pot.
"""
Menu = np.void


@dataclass(frozen=True)
class Simulator:
    """One game's rules and traits. The first four functions are for compiled code."""

    numbering: Numbering
    deal: Callable[[State], None]
    """Deals from the state's deck."""
    play: Callable[[State, int], None]
    points: Callable[[State, int], int]
    """A side's points for a finished hand."""
    describe: Callable[[State, Menu], None]
    """Fills the menu with moves, breaches and traits. It may read no hidden card but those of the seat on turn."""
    settings: Callable[[Options], tuple[int, int]]
    """A state's `rules` and `size`."""
    slots: Callable[[View[Any]], Sequence[int]]
    """By card number, a mask of the deck's slots that the card may have come from."""
    unit: float = 1.0
    """The margin that matters as much as a point does in Tressette."""
    is_won_whole: bool = False
    """Whether a match counts hands won, and not their points."""
    fits: Callable[[Any, States], NDArray[np.bool_]] | None = None
    """Which states agree with a board in ways that `slots` cannot express."""
    solve: Callable[[States, Ints], Ints | None] | None = None
    """Each side's points after each state's move and best play, or None if too much is still hidden."""

    def code(self, play: Play) -> int:
        call = CALLS.index(play.call) + 1 if play.call else 0
        return self.numbering.number[play.card] + CALL * call + TAKES * self.numbering.mask(play.takes)

    def undealt(self, decks: NDArray[np.int8], options: Options) -> States:
        states = np.zeros(len(decks), dtype=STATE)
        states["deck"], states["credit"] = decks, 1
        states["rules"], states["size"] = self.settings(options)
        return states
