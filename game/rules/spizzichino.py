"""Spizzichino: Tressette for two, with a stock whose cards are shown as they are drawn."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from game.rules.cards import SUITS, Cards, Move, suit_of, taken_by
from game.rules.errors import RefusalError
from game.rules.events import Declare, Draw, Fact, Play
from game.rules.interface import Count, Game, Options, Scores, State, View, add, swap
from game.rules.tricks import TrickBoard, drawing_order, play_to_trick

THIRDS = {"3": 1, "2": 1, "A": 3, "K": 1, "Q": 1, "J": 1, "7": 0, "6": 0, "5": 0, "4": 0}
LAST_TRICK_THIRDS = 3
HONOURS = "32A"


class SpizzichinoBoard(TrickBoard, frozen=True, kw_only=True):
    """`taken` is in thirds of a point."""

    buongiochi: Scores = (0, 0)


class SpizzichinoCount(Count, frozen=True):
    thirds: Scores
    """In the cards, without the last trick's three."""
    last_trick: int
    card_points: Scores
    dropped_thirds: Scores
    buongiochi: Scores


def combinations(hand: Iterable[str]) -> tuple[Cards, ...]:
    """Every buongioco in a hand."""
    held = set(hand)
    sets = (tuple(rank + suit for suit in SUITS if rank + suit in held) for rank in HONOURS)
    runs = (tuple(rank + suit for rank in HONOURS if rank + suit in held) for suit in SUITS)
    return tuple(cards for cards in (*sets, *runs) if len(cards) >= 3)


class Spizzichino(Game[SpizzichinoBoard]):
    name = "spizzichino"
    title = "Spizzichino"
    default_options: ClassVar[Options] = {"buongiochi": True}
    targets = (21, 31, 41, 51)
    default_target = 21
    values: ClassVar[Mapping[str, int]] = THIRDS

    def deal(self, deck: Cards, options: Options) -> State[SpizzichinoBoard]:
        return State(self.opening((), options), (deck[0:5] + deck[10:15], deck[5:10] + deck[15:20]), deck[20:])

    def opening(self, face_up: Cards, options: Options) -> SpizzichinoBoard:
        return SpizzichinoBoard(options=options, face_up=face_up, held=(10, 10), shown=((), ()), stock=20)

    def observe(self, board: SpizzichinoBoard, fact: Fact) -> SpizzichinoBoard:
        if isinstance(fact, Play):
            return play_to_trick(board, fact, THIRDS, last_bonus=LAST_TRICK_THIRDS)
        if isinstance(fact, Draw):
            seen = {fact.card}
            board = replace(board, held=add(board.held, fact.seat, 1), stock=board.stock - 1)
        else:
            # An opening declaration may include the card just played.
            seen = set(fact.cards) - {event.move for event in board.log if isinstance(event, Play)}
            board = replace(board, buongiochi=add(board.buongiochi, fact.seat, len(fact.cards)))
        shown = self.in_order(seen.union(board.shown[fact.seat]))
        return replace(board, shown=swap(board.shown, fact.seat, shown), log=(*board.log, fact))

    def moves(self, view: View[SpizzichinoBoard]) -> tuple[Move, ...]:
        led = view.board.trick
        return (led and tuple(card for card in view.hand if suit_of(card) == suit_of(led[0]))) or view.hand

    def objection(self, view: View[SpizzichinoBoard], move: Move) -> RefusalError:
        if taken_by(move):
            return super().objection(view, move)
        return RefusalError("must_follow", "the suit led must be followed", {"suit": suit_of(view.board.trick[0])})

    def replenish(self, before: State[SpizzichinoBoard], played: State[SpizzichinoBoard]) -> State[SpizzichinoBoard]:
        board, hands, stock = played.board, played.hands, played.stock
        if before.board.last_trick is None:
            mover = len(before.board.trick)
            board = self._declare(board, mover, combinations(before.hands[mover]))
        for seat in drawing_order(board):
            card, stock = stock[0], stock[1:]
            hands = swap(hands, seat, (*hands[seat], card))
            board = self.observe(board, Draw(seat, card))
            board = self._declare(board, seat, (cards for cards in combinations(hands[seat]) if card in cards))
        return State(board, hands, stock)

    def _declare(self, board: SpizzichinoBoard, seat: int, found: Iterable[Cards]) -> SpizzichinoBoard:
        if board.options["buongiochi"]:
            for cards in found:
                board = self.observe(board, Declare(seat, cards))
        return board

    def count(self, board: SpizzichinoBoard) -> SpizzichinoCount:
        assert board.last_trick is not None
        last = board.last_trick.seat
        card_points = tuple(thirds // 3 for thirds in board.taken)
        return SpizzichinoCount(
            points=tuple(map(sum, zip(card_points, board.buongiochi, strict=True))),
            thirds=add(board.taken, last, -LAST_TRICK_THIRDS),
            last_trick=last,
            card_points=card_points,
            dropped_thirds=tuple(thirds % 3 for thirds in board.taken),
            buongiochi=board.buongiochi,
        )

    def match_points(self, board: SpizzichinoBoard) -> Scores:
        return self.count(board).points if board.turn is None else board.buongiochi
