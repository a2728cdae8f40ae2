"""Spizzichino: Tressette for two, with a stock whose cards are shown as they are drawn.

`ThirdsGame` is what it shares with Tressette in pairs and Pizzichino.
"""

from collections.abc import Iterable, Mapping
from typing import ClassVar, TypeVar

from msgspec.structs import replace

from game.rules.cards import SUITS, Card, Cards, Move, suit_of
from game.rules.errors import RefusalError
from game.rules.events import Declare, Draw, Fact, Play
from game.rules.interface import STOCK, Count, Game, Scores, State, View, add, deal_round, swap
from game.rules.options import Option, Options
from game.rules.tricks import TrickBoard, drawing_order, play_to_trick

THIRDS = {"3": 1, "2": 1, "A": 3, "K": 1, "Q": 1, "J": 1, "7": 0, "6": 0, "5": 0, "4": 0}
LAST_TRICK_THIRDS = 3
HONOURS = "32A"
BUONGIOCHI = Option("buongiochi", True)


class SpizzichinoBoard(TrickBoard, frozen=True, kw_only=True):
    """`taken` is in thirds of a point."""

    buongiochi: Scores = (0, 0)


class SpizzichinoCount(Count, frozen=True):
    thirds: Scores
    """In the cards, without the last trick's three."""
    last_trick: int
    """The side that won it."""
    card_points: Scores
    dropped_thirds: Scores
    buongiochi: Scores


def combinations(hand: Iterable[Card], new: Card | None = None) -> tuple[Cards, ...]:
    """Every buongioco in a hand, or only those that include the `new` card."""
    held = set(hand)
    sets = (tuple(rank + suit for suit in SUITS if rank + suit in held) for rank in HONOURS)
    runs = (tuple(rank + suit for rank in HONOURS if rank + suit in held) for suit in SUITS)
    return tuple(cards for cards in (*sets, *runs) if len(cards) >= 3 and new in (None, *cards))


B = TypeVar("B", bound=SpizzichinoBoard)


class ThirdsGame(Game[B]):
    """Following suit with threes high, buongiochi, and the count in thirds of a point."""

    options: ClassVar[tuple[Option, ...]] = (BUONGIOCHI,)
    targets = (21, 31, 41, 51)
    values: ClassVar[Mapping[str, int]] = THIRDS
    has_coach = True

    def observe(self, board: B, fact: Fact) -> B:
        if isinstance(fact, Play):
            return play_to_trick(board, fact, THIRDS, last_bonus=LAST_TRICK_THIRDS)
        assert isinstance(fact, Declare)
        # An opening declaration may include the card just played.
        held = set(fact.cards) - {event.card for event in board.log if isinstance(event, Play)}
        buongiochi = add(board.buongiochi, self.side_of(fact.seat), len(fact.cards))
        return self.show(replace(board, buongiochi=buongiochi), fact, held)

    def show(self, board: B, fact: Fact, cards: Iterable[Card]) -> B:
        """The board after a fact that shows `cards` to be in its seat's hand."""
        shown = self.in_order({*cards, *board.shown[fact.seat]})
        return replace(board, shown=swap(board.shown, fact.seat, shown), log=(*board.log, fact))

    def declare(self, board: B, seat: int, found: Iterable[Cards]) -> B:
        if board.options["buongiochi"]:
            for cards in found:
                board = self.observe(board, Declare(seat, cards))
        return board

    def from_hand_declaring(self, state: State[B], play: Play) -> State[B]:
        """`from_hand`, and then the seat's buongiochi if this is its first play."""
        played = self.from_hand(state, play)
        if state.board.last_trick:
            return played
        return replace(played, board=self.declare(played.board, play.seat, combinations(state.hands[play.seat])))

    def moves(self, view: View[B]) -> tuple[Move, ...]:
        led, cards = view.board.trick, self.own_cards(view)
        return (led and tuple(card for card in cards if suit_of(card) == suit_of(led[0]))) or cards

    def objection(self, view: View[B], move: Move) -> RefusalError:
        if self.offer(move).takes:
            return super().objection(view, move)
        return RefusalError("must_follow", "the suit led must be followed", {"suit": suit_of(view.board.trick[0])})

    def count(self, board: B) -> SpizzichinoCount:
        assert board.last_trick is not None
        last = self.side_of(board.last_trick.seat)
        card_points = tuple(thirds // 3 for thirds in board.taken)
        return SpizzichinoCount(
            points=tuple(map(sum, zip(card_points, board.buongiochi, strict=True))),
            thirds=add(board.taken, last, -LAST_TRICK_THIRDS),
            last_trick=last,
            card_points=card_points,
            dropped_thirds=tuple(thirds % 3 for thirds in board.taken),
            buongiochi=board.buongiochi,
        )

    def match_points(self, board: B) -> Scores:
        return self.count(board).points if board.turn is None else board.buongiochi


class Spizzichino(ThirdsGame[SpizzichinoBoard]):
    name = "spizzichino"
    title = "Spizzichino"
    default_target = 21

    def deal(self, deck: Cards, options: Options) -> State[SpizzichinoBoard]:
        return State(self.opening((), options), deal_round(deck[:20], 2, 5), {STOCK: deck[20:]})

    def opening(self, face_up: Cards, options: Options) -> SpizzichinoBoard:
        return SpizzichinoBoard(options=options, face_up=face_up, held=(10, 10), shown=((), ()), stock=20)

    def observe(self, board: SpizzichinoBoard, fact: Fact) -> SpizzichinoBoard:
        if not isinstance(fact, Draw):
            return super().observe(board, fact)
        return self.show(replace(board, held=add(board.held, fact.seat, 1), stock=board.stock - 1), fact, (fact.card,))

    def apply(self, state: State[SpizzichinoBoard], play: Play) -> State[SpizzichinoBoard]:
        played = self.from_hand_declaring(state, play)
        board, hands, stock = played.board, played.hands, played.stock
        for seat in drawing_order(board):
            card, stock = stock[0], stock[1:]
            hands = swap(hands, seat, (*hands[seat], card))
            board = self.declare(self.observe(board, Draw(seat, card)), seat, combinations(hands[seat], card))
        return State(board, hands, {STOCK: stock})
