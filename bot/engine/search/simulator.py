"""Hands in bulk: what the master level needs of a game, both to learn it and to look ahead in it.

A state is one row of integers. The columns here are common to all games, and each game adds its own from `OWN` on.
A column that is kept for each seat is followed by seat 1's.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import Numbering
from bot.engine.jit import inner, jit
from game.rules.cards import Card, Move, card_of, taken_by
from game.rules.interface import Game, View
from game.rules.options import Options

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

TURN = 0
PLY = 1
"""How many cards have been played."""
OPTIONS = 2
"""One bit for each of the game's options, in their order."""
HAND = 3
SHOWN = 5
"""The cards in a hand that the other seat knows of."""
BARRED = 7
"""Cards that everyone knows are not among a hand's hidden ones."""
TALLY = 9
"""What a seat has scored so far in this hand, in `Simulator.grain`s of a point."""
NEED = 11
"""The points that a seat lacked to reach the target before this hand. Zero when only the hand is played for."""
UNDEALT = 13
"""The face-down cards of the stock, as a mask."""
LEFT = 14
"""How many cards the stock holds."""
STYLED = 15
"""Which seat is taken to play by habit: 1 for seat 0, -1 for seat 1 and 0 for neither."""
STOCK = 16
"""The stock, bottom card first."""
OWN = STOCK + 34

NO_MOVE = -1
TAKEN_SHIFT = 6
"""A move's code is its card's number, plus the mask of what it captures shifted by this."""
CARD_BITS = (1 << TAKEN_SHIFT) - 1


@dataclass(frozen=True)
class Layout:
    """The networks read a position as a few rows that are all treated alike, and one context."""

    rows: int
    slots: int
    """Moves a row."""
    seen: int
    """The leading features of a row, which depend on the mover's view alone."""
    hidden: int
    """The rest, which describe the other hand. Only the critic reads them."""
    context: int
    by_suit: bool
    """Whether a row is a suit."""


@dataclass(frozen=True)
class Simulator:
    game: Game[Any]
    numbering: Numbering
    layout: Layout
    columns: int
    plies: int
    """How many cards are played before nothing is hidden any more."""
    grain: int
    spread: float
    """The standard deviation of a hand's margin."""
    pace: float
    """The points that a seat makes in an average hand."""
    deal: Callable[[Ints, Ints], None]
    """Fills in states from decks."""
    describe: Callable[[Ints, Floats, Floats, Ints], None]
    """Writes the movers' row features, context and move codes into blank arrays."""
    play: Callable[[Ints, Ints], None]
    solve: Callable[[Ints, Ints], None]
    """Writes both seats' final points with best play, for states at `plies` or later."""
    recall: Callable[[Ints, View[Any]], None]
    """Writes the public history of a view into a blank state."""
    possible: Callable[[Ints], NDArray[np.bool_]] | None = None
    """Which of some imagined deals fit all that has happened, where `BARRED` does not say it all."""
    deck: Callable[[View[Any]], Sequence[Card | None]] | None = None
    """A deck that leads to a view, with gaps for the other seat's hidden cards and, after those, the stock."""
    every_move: Callable[[Ints], list[int]] | None = None
    """The codes of all the legal moves in one state, in a game whose hands can be played here to their end."""
    goal: int | None = None
    """The points that win, in a game whose matches count hands won and not points."""

    def code(self, move: Move) -> int:
        return self.numbering.number[card_of(move)] | self.numbering.mask(taken_by(move)) << TAKEN_SHIFT

    def option_bits(self, options: Options) -> int:
        return sum(options[name] << bit for bit, name in enumerate(self.game.default_options))

    def dealt(self, decks: Ints, options: Ints | int) -> Ints:
        states = np.zeros((len(decks), self.columns), dtype=np.int64)
        states[:, OPTIONS] = options
        self.deal(states, decks)
        return states

    def settle(self, states: Ints) -> Ints:
        points = np.zeros((len(states), 2), dtype=np.int64)
        self.solve(states, points)
        return points

    def margins(self, states: Ints) -> Floats:
        """Seat 0's lead so far in each hand, in points."""
        return ((states[:, TALLY] - states[:, TALLY + 1]) / self.grain).astype(np.float32)


def bits_of(masks: Ints) -> Floats:
    """Masks spelled out as forty zeros and ones each."""
    octets = np.ascontiguousarray(masks, dtype="<i8")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=40, bitorder="little").astype(np.float32)


def masks_of(cards: Ints) -> Ints:
    """One mask for each row of card numbers."""
    return np.asarray((1 << cards).sum(axis=-1))


def cards_of(masks: Ints) -> Ints:
    """One row of card numbers for each of some masks that hold equally many."""
    return np.nonzero(bits_of(masks))[1].reshape(len(masks), int(masks[0]).bit_count())


def by_seat(states: Ints, column: int, seats: Ints) -> Ints:
    return np.where(seats, states[..., column + 1], states[..., column])


def windfalls(before: Ints, after: Ints) -> Floats:
    """For the mover and then the other seat: each card that it drew in a ply, less its chance of drawing it."""
    stock, seats = before[..., UNDEALT], (before[..., TURN], 1 - before[..., TURN])
    drawn = bits_of(np.stack([by_seat(after, HAND, seat) & stock for seat in seats], axis=-1))
    pool = bits_of(stock)[..., None, :]
    return np.asarray(drawn - pool * (drawn.sum(-1, keepdims=True) / np.maximum(1, pool.sum(-1, keepdims=True))))


def stack(states: Ints, cards: Ints) -> None:
    """Puts a row of face-down cards on each of some equally tall stocks, so that its first card is drawn first."""
    start, height = STOCK + states[0, LEFT], cards.shape[1]
    states[:, start : start + height] = cards[:, ::-1]
    states[:, LEFT] += height
    states[:, UNDEALT] = masks_of(cards)


@inner
def draw(state: Ints, seat: int) -> int:
    state[LEFT] -= 1
    card = int(state[STOCK + state[LEFT]])
    state[HAND + seat] |= 1 << card
    state[UNDEALT] &= ~(1 << card)
    return card


@jit
def unseen_by(state: Ints, seat: int) -> int:
    return int(state[UNDEALT] | state[HAND + 1 - seat] & ~state[SHOWN + 1 - seat])


@inner
def from_top(cards: int, live: int) -> int:
    """One suit with its gaps closed up: bit 0 says whether `cards` has the best live card, bit 1 the next."""
    packed = place = 0
    for height in range(9, -1, -1):
        packed |= ((cards & live) >> height & 1) << place
        place += live >> height & 1
    return packed


@inner
def spell(features: Floats, start: int, bits: int, width: int) -> None:
    """Writes the lowest bits of a mask as features."""
    for place in range(width):
        features[start + place] = bits >> place & 1
