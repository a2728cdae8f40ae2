"""Hands and matches as values.

A *chair* is a player's fixed place at the table. A *seat* is their place in one hand, where seat 0 plays first, so the
two differ by a rotation that moves on with every deal.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.cards import Cards, Move
from game.rules.interface import Game, Scores, State, swap
from game.rules.options import Options
from game.rules.record import Record
from game.rules.seal import Seal, commitment, sealed_deck

T = TypeVar("T")


def rotate(values: Sequence[T], by: int) -> tuple[T, ...]:
    by %= len(values)
    return (*values[by:], *values[:by])


class Hand(Struct, frozen=True, kw_only=True):
    """One deal, from its sealing to its count. A practice hand has a deck from the start, and no secret."""

    game: Game[Any]
    options: Options
    number: int
    first: int
    """The chair in seat 0."""
    secret: bytes | None
    cuts: tuple[str | None, ...]
    """By seat; None until that seat has cut."""
    deck: Cards = ()
    moves: tuple[Move, ...] = ()
    state: State[Any] | None = None

    def __repr__(self) -> str:
        return f"<Hand {self.number}>"  # so that no log line or traceback shows the deck or the secret

    @property
    def dealer(self) -> int:
        return self.chair_of(self.game.seats - 1)

    @property
    def is_counted(self) -> bool:
        return self.state is not None and self.state.board.turn is None

    @property
    def chair_on_turn(self) -> int | None:
        return None if self.state is None or self.state.board.turn is None else self.chair_of(self.state.board.turn)

    def seat_of(self, chair: int) -> int:
        return (chair - self.first) % self.game.seats

    def chair_of(self, seat: int) -> int:
        return (seat + self.first) % self.game.seats

    def with_deck(self, deck: Cards) -> "Hand":
        return replace(self, deck=deck, state=self.game.deal(deck, self.options))

    def with_cut(self, chair: int, cut: str) -> "Hand":
        hand = replace(self, cuts=swap(self.cuts, self.seat_of(chair), cut))
        if None in hand.cuts or hand.secret is None:
            return hand
        return hand.with_deck(sealed_deck(self.game, hand.secret, hand.cuts_made(), self.options))

    def with_move(self, move: Move) -> "Hand":
        assert self.state is not None
        return replace(self, state=self.game.play(self.state, move), moves=(*self.moves, move))

    def cuts_made(self) -> tuple[str, ...]:
        return tuple(cut for cut in self.cuts if cut is not None)

    def match_points(self) -> Scores:
        """What the hand has added to the match so far, for the sides in chair order."""
        if self.state is None:
            return (0,) * self.game.sides
        return rotate(self.game.match_points(self.state.board), -self.first)

    def margin(self, chair: int) -> int:
        """By how many points of the count this chair's side leads the other."""
        assert self.state is not None
        ours, theirs = rotate(self.game.count(self.state.board).points, self.seat_of(chair))
        return ours - theirs

    def seal(self) -> Seal | None:
        return None if self.secret is None else Seal(commitment(self.secret), self.secret.hex(), self.cuts_made())

    def record(self) -> Record:
        return Record(game=self.game.name, options=self.options, deck=self.deck, moves=self.moves, seal=self.seal())


class Match(Struct, frozen=True, kw_only=True):
    """Scores here are for the sides in chair order."""

    number: int
    totals: Scores
    """Before the hand now on the table."""
    hands: tuple[Scores, ...] = ()
    """What each earlier hand added."""
    winner: int | None = None
    resigned: int | None = None
    """The chair that gave up."""
    timed_out: bool = False
    """Whether it gave up by letting its clock run out."""
    abandoned: int | None = None
    """The chair that ended the match with no loser."""
    is_drawn: bool = False
    """Only a match of one hand can be."""

    @property
    def is_over(self) -> bool:
        return self.winner is not None or self.abandoned is not None or self.is_drawn

    def totals_with(self, hand: Hand) -> Scores:
        return tuple(total + points for total, points in zip(self.totals, hand.match_points(), strict=True))

    def after(self, hand: Hand) -> "Match":
        return replace(self, totals=self.totals_with(hand), hands=(*self.hands, hand.match_points()))
