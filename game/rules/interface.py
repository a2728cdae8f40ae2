"""The one interface that every game is played through.

A `State` is the whole truth about a hand. Its `Board` is built from public events alone and is never given a hidden
card. A `View` is that board and what one seat may know besides.

    state = game.deal(deck, game.default_options)
    while (seat := state.board.turn) is not None:
        state = game.play(state, game.legal(game.view(state, seat))[0])
    points = game.count(state.board).points
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.cards import (
    SUITS,
    Card,
    Cards,
    Move,
    card_of,
    parse_card_or_capture,
    rank_of,
    suit_of,
    taken_by,
    without,
)
from game.rules.errors import FormatError, RefusalError, quote
from game.rules.events import Event, Fact, Play
from game.rules.options import Option, Options

Scores = tuple[int, ...]
"""One number a side."""

STOCK = "stock"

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
    """How many cards are still to be drawn or dealt."""
    turn: int | None = 0
    """None once the hand is over."""
    log: tuple[Event, ...] = ()

    def is_played_out(self) -> bool:
        """Whether no card is left to play."""
        return not self.stock and not any(self.held)


B = TypeVar("B", bound=Board)


class View(Struct, Generic[B], frozen=True):
    """All that one seat may know. An onlooker's has only the board."""

    seat: int | None
    hand: Cards
    board: B
    partner: Cards = ()
    """The partner's cards, while the rules let this seat see them."""


class State(Struct, Generic[B], frozen=True):
    """A hand in full, hidden cards and all."""

    board: B
    hands: tuple[Cards, ...]
    zones: Mapping[str, Cards] = {}
    """Every other hidden card, top first, under names that the game chooses."""

    def __repr__(self) -> str:
        return "<State>"  # so that no log line or traceback shows a hidden card

    @property
    def stock(self) -> Cards:
        """The zone that cards are drawn or dealt from. It is empty in a game without one."""
        return self.zones.get(STOCK, ())


class Offer(Struct, frozen=True):
    """A move taken apart, so that only its game has to know how it is spelt."""

    move: Move
    card: Card
    takes: Cards = ()
    call: str | None = None


class Count(Struct, frozen=True):
    """A finished hand's score. Each game adds the working."""

    points: Scores


class Game(ABC, Generic[B]):
    """The rules of one game. It holds no state, and every method is a pure function."""

    name: ClassVar[str]
    """As in records, commands, forms and the seal's key."""
    title: ClassVar[str]
    seats: ClassVar[int] = 2
    sides: ClassVar[int] = 2
    options: ClassVar[tuple[Option, ...]] = ()
    targets: ClassVar[tuple[int, ...]]
    """The match totals that can be played to."""
    default_target: ClassVar[int]
    values: ClassVar[Mapping[str, int]]
    """Each rank's worth, from the highest rank to the lowest."""
    levels: ClassVar[tuple[str, ...]] = ("beginner", "club", "master")
    """The levels at which the computer plays it."""
    has_coach: ClassVar[bool] = False
    """Whether it has hints and reviews."""

    @abstractmethod
    def deal(self, deck: Cards, options: Options) -> State[B]:
        """The state before the first move. `deck` is the 40 cards from the top, and `options` has every option."""

    @abstractmethod
    def opening(self, face_up: Cards, options: Options) -> B:
        """The board before any event."""

    @abstractmethod
    def observe(self, board: B, fact: Fact) -> B:
        """The board after a fact, with that fact and what follows from it added to the log. It checks nothing."""

    @abstractmethod
    def moves(self, view: View[B]) -> tuple[Move, ...]:
        """The moves open to the view's seat, which must be on turn. Other code calls `legal`."""

    @abstractmethod
    def apply(self, state: State[B], play: Play) -> State[B]:
        """The state after a legal play and the draws, deals and declarations that follow. Other code calls `play`."""

    @abstractmethod
    def count(self, board: B) -> Count:
        """The score of a finished hand."""

    def parse_move(self, text: object) -> Move:
        """The one spelling of the move that someone wrote: ` 4dx3d+ah` gives `4DxAH+3D`.

        Raises `FormatError` if `text` spells no move. The move need not be legal.
        """
        return parse_card_or_capture(text)

    def offer(self, move: Move) -> Offer:
        """The parts of a move that `parse_move` or `legal` gave."""
        return Offer(move, card_of(move), taken_by(move))

    def own_cards(self, view: View[B]) -> Cards:
        """The cards that the view's seat plays from, whether or not each is legal now."""
        return view.hand

    def objection(self, view: View[B], move: Move) -> RefusalError:
        """Why `move`, made on turn with one of `own_cards`, is not among `moves`."""
        return RefusalError("no_captures", f"there are no captures in {self.title}")

    def shows_partner(self, board: B) -> bool:
        """Whether each seat may now see its partner's hand."""
        return False

    def match_points(self, board: B) -> Scores:
        """What this hand has added to the match score so far."""
        return self.count(board).points if board.turn is None else (0,) * self.sides

    def accepts(self, deck: Cards, options: Options) -> bool:
        """False for a shuffle that must be dealt again."""
        return True

    def goal(self, target: int) -> str:
        """A match's length, in English."""
        return f"to {target}"

    @property
    def default_options(self) -> Options:
        return {option.name: option.default for option in self.options}

    def partner_of(self, seat: int) -> int:
        """The seat opposite, in a game in pairs."""
        return (seat + self.sides) % self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def in_order(self, cards: Iterable[Card]) -> Cards:
        """As a player holds them: by suit in alternating colours, high cards first."""
        ranks = "".join(self.values)
        return tuple(sorted(cards, key=lambda card: (_SUIT_ORDER[suit_of(card)], ranks.index(rank_of(card)))))

    def view(self, state: State[B], seat: int | None) -> View[B]:
        """What `seat` may know of `state`. A seat of None is an onlooker."""
        if seat is None:
            return View(None, (), state.board)
        partner = self.in_order(state.hands[self.partner_of(seat)]) if self.shows_partner(state.board) else ()
        return View(seat, self.in_order(state.hands[seat]), state.board, partner)

    def legal(self, view: View[B]) -> tuple[Move, ...]:
        """The moves that the view's seat may make now: none unless it is on turn."""
        return self.moves(view) if view.seat is not None and view.seat == view.board.turn else ()

    def refusal(self, view: View[B], move: Move) -> RefusalError | None:
        """Why the view's seat may not make `move`, or None if it may."""
        if view.board.turn is None:
            return RefusalError("hand_over", "the hand is over")
        if view.seat != view.board.turn:
            return RefusalError("not_your_turn", "it is another seat's turn")
        if move in self.moves(view):
            return None
        if self.offer(move).card not in self.own_cards(view):
            return RefusalError("not_in_hand", "the seat on turn does not hold that card")
        return self.objection(view, move)

    def blocked(self, view: View[B]) -> dict[Card, RefusalError]:
        """Each of `own_cards` that no move of the seat on turn plays, and why."""
        playable = {self.offer(move).card for move in self.moves(view)}
        return {card: self.objection(view, card) for card in self.own_cards(view) if card not in playable}

    def play(self, state: State[B], move: Move) -> State[B]:
        """The state after the seat on turn makes `move`. The new events end its board's log.

        Raises `RefusalError` if the move is not legal.
        """
        seat = state.board.turn or 0
        if refusal := self.refusal(self.view(state, seat), move):
            raise refusal
        return self.apply(state, self.play_of(seat, move))

    def play_of(self, seat: int, move: Move) -> Play:
        """The event of `seat` making `move`."""
        offer = self.offer(move)
        return Play(seat, move, offer.card, offer.takes, offer.call)

    def from_hand(self, state: State[B], play: Play) -> State[B]:
        """For `apply`: the state once the board has seen the play and its card has left the hand."""
        hands = swap(state.hands, play.seat, without(state.hands[play.seat], play.card))
        return replace(state, board=self.observe(state.board, play), hands=hands)

    def match_winner(self, totals: Scores, target: int) -> int | None:
        """The side that has won, given the totals after a count."""
        best = max(totals)
        return totals.index(best) if best >= target and totals.count(best) == 1 else None

    def parse_options(self, given: object) -> Options:
        """Every option of this game: the values in `given`, and the defaults of the rest.

        Raises `FormatError` for an unknown option, or a value that is not among its choices.
        """
        if not isinstance(given, Mapping):
            raise FormatError("not_options")
        names = [option.name for option in self.options]
        for name in given:
            if name not in names:
                code = "unknown_option" if names else "no_options"
                raise FormatError(code, given=quote(name), game=self.title, known=", ".join(names))
        return {option.name: option.check(given.get(option.name, option.default)) for option in self.options}


_SUIT_ORDER = {suit: "SHCD".index(suit) for suit in SUITS}


def deal_round(cards: Cards, seats: int, at_a_time: int) -> tuple[Cards, ...]:
    """The hands that come of dealing all of `cards` round the table from seat 0."""
    return tuple(
        tuple(card for place, card in enumerate(cards) if place // at_a_time % seats == seat) for seat in range(seats)
    )


def swap(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def add(values: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return swap(values, index, values[index] + amount)
