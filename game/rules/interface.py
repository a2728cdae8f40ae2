"""The one interface that every game is played through.

A `Board` is a fold over public events and is never given a hidden card, so a `View`, which is a board and one hand,
cannot leak one.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from game.rules.cards import SUITS, Card, Cards, Move, card_of, rank_of, suit_of, without
from game.rules.errors import FormatError, RefusalError, quote
from game.rules.events import Event, Fact, Play

Options = Mapping[str, bool]
Scores = tuple[int, ...]
"""One number a side."""

T = TypeVar("T")


class Board(Struct, frozen=True, kw_only=True):
    """Everything public about a hand. Each game adds its own fields."""

    options: Options
    face_up: Cards
    """What the deal turned up."""
    held: tuple[int, ...]
    """How many cards each seat holds."""
    shown: tuple[Cards, ...]
    """The cards that everyone has seen go into each hand, and that are still there."""
    stock: int
    turn: int | None = 0
    """None once the hand is over."""
    log: tuple[Event, ...] = ()


B = TypeVar("B", bound=Board)


class View(Struct, Generic[B], frozen=True):
    """All that one seat may know. An onlooker's has no seat and no hand."""

    seat: int | None
    hand: Cards
    board: B


class State(Struct, Generic[B], frozen=True):
    board: B
    hands: tuple[Cards, ...]
    stock: Cards

    def __repr__(self) -> str:
        return "<State>"  # so that no log line or traceback shows a hidden card


class Count(Struct, frozen=True):
    """A finished hand's score. Each game adds the working."""

    points: Scores


class Game(ABC, Generic[B]):
    name: ClassVar[str]
    title: ClassVar[str]
    seats: ClassVar[int] = 2
    sides: ClassVar[int] = 2
    default_options: ClassVar[Options] = {}
    targets: ClassVar[tuple[int, ...]]
    """The match totals that can be played to."""
    default_target: ClassVar[int]
    values: ClassVar[Mapping[str, int]]
    """Each rank's worth, from the highest rank to the lowest."""

    @abstractmethod
    def deal(self, deck: Cards, options: Options) -> State[B]: ...

    @abstractmethod
    def opening(self, face_up: Cards, options: Options) -> B:
        """The board before the first play."""

    @abstractmethod
    def observe(self, board: B, fact: Fact) -> B:
        """The board after a fact, with that fact and what follows from it added to the log."""

    @abstractmethod
    def moves(self, view: View[B]) -> tuple[Move, ...]:
        """The moves open to the seat on turn."""

    @abstractmethod
    def replenish(self, before: State[B], played: State[B]) -> State[B]:
        """All that involves hidden cards once a card has been played: draws, deals and declarations."""

    @abstractmethod
    def count(self, board: B) -> Count: ...

    def objection(self, view: View[B], move: Move) -> RefusalError:
        """Why `move`, made on turn with a card in hand, is not among `moves`."""
        return RefusalError("no_captures", f"there are no captures in {self.title}")

    def match_points(self, board: B) -> Scores:
        """What this hand has added to the match score so far."""
        return self.count(board).points if board.turn is None else (0,) * self.sides

    def accepts(self, deck: Cards) -> bool:
        """False for a shuffle that must be dealt again."""
        return True

    def goal(self, target: int) -> str:
        """A match's length, in English."""
        return f"to {target}"

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def in_order(self, cards: Iterable[Card]) -> Cards:
        """As a player holds them: by suit in alternating colours, high cards first."""
        ranks = "".join(self.values)
        return tuple(sorted(cards, key=lambda card: (_SUIT_ORDER[suit_of(card)], ranks.index(rank_of(card)))))

    def view(self, state: State[B], seat: int | None) -> View[B]:
        return View(seat, () if seat is None else self.in_order(state.hands[seat]), state.board)

    def legal(self, view: View[B]) -> tuple[Move, ...]:
        return self.moves(view) if view.seat is not None and view.seat == view.board.turn else ()

    def refusal(self, view: View[B], move: Move) -> RefusalError | None:
        if view.board.turn is None:
            return RefusalError("hand_over", "the hand is over")
        if view.seat != view.board.turn:
            return RefusalError("not_your_turn", "it is another seat's turn")
        if card_of(move) not in view.hand:
            return RefusalError("not_in_hand", "the seat on turn does not hold that card")
        return None if move in self.moves(view) else self.objection(view, move)

    def play(self, state: State[B], move: Move) -> State[B]:
        """The state after the seat on turn makes `move`. The new events end its board's log."""
        seat = state.board.turn or 0
        if refusal := self.refusal(View(seat, state.hands[seat], state.board), move):
            raise refusal
        hands = swap(state.hands, seat, without(state.hands[seat], card_of(move)))
        return self.replenish(state, State(self.observe(state.board, Play(seat, move)), hands, state.stock))

    def match_winner(self, totals: Scores, target: int) -> int | None:
        """The side that has won, given the totals after a count."""
        best = max(totals)
        return totals.index(best) if best >= target and totals.count(best) == 1 else None

    def parse_options(self, given: object) -> Options:
        """Every option of this game, from those that someone gave."""
        if not isinstance(given, Mapping):
            raise FormatError("not_options")
        for name, value in given.items():
            if name not in self.default_options:
                known = ", ".join(self.default_options)
                code = "unknown_option" if known else "no_options"
                raise FormatError(code, given=quote(name), game=self.title, known=known)
            if not isinstance(value, bool):
                raise FormatError("not_boolean", name=name, given=quote(value))
        return {**self.default_options, **given}


_SUIT_ORDER = {suit: "SHCD".index(suit) for suit in SUITS}


def swap(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def add(values: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return swap(values, index, values[index] + amount)
