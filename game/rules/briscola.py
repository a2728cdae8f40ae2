"""Briscola for two: three cards in hand, a turned trump and private draws."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from game.rules.cards import Cards, Move, suit_of
from game.rules.events import Fact, Play, PrivateDraw, TrumpDrawn
from game.rules.interface import Count, Game, Options, Scores, State, View, add, swap
from game.rules.tricks import TrickBoard, drawing_order, play_to_trick

POINTS = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2, "7": 0, "6": 0, "5": 0, "4": 0, "2": 0}
POINTS_TO_WIN = 61


class BriscolaBoard(TrickBoard, frozen=True, kw_only=True):
    """`stock` includes the turned card, which is drawn last."""

    trump: str


class Briscola(Game[BriscolaBoard]):
    name = "briscola"
    title = "Briscola"
    targets = (1, 2, 3)  # games to win: one game, best of three, best of five
    default_target = 2
    values: ClassVar[Mapping[str, int]] = POINTS

    def deal(self, deck: Cards, options: Options) -> State[BriscolaBoard]:
        return State(self.opening(deck[6:7], options), (deck[0:3], deck[3:6]), deck[7:] + deck[6:7])

    def opening(self, face_up: Cards, options: Options) -> BriscolaBoard:
        trump = suit_of(face_up[0])
        return BriscolaBoard(options=options, face_up=face_up, held=(3, 3), shown=((), ()), stock=34, trump=trump)

    def observe(self, board: BriscolaBoard, fact: Fact) -> BriscolaBoard:
        assert isinstance(fact, Play)
        board = play_to_trick(board, fact, POINTS, board.trump)
        for seat in drawing_order(board):
            board = replace(board, held=add(board.held, seat, 1), stock=board.stock - 1)
            if board.stock:
                board = replace(board, log=(*board.log, PrivateDraw(seat)))
            else:
                drawn = TrumpDrawn(seat, board.face_up[0])
                board = replace(board, shown=swap(board.shown, seat, board.face_up), log=(*board.log, drawn))
        return board

    def moves(self, view: View[BriscolaBoard]) -> tuple[Move, ...]:
        return view.hand

    def replenish(self, before: State[BriscolaBoard], played: State[BriscolaBoard]) -> State[BriscolaBoard]:
        hands, stock = played.hands, played.stock
        for event in played.board.log[len(before.board.log) :]:
            if isinstance(event, PrivateDraw | TrumpDrawn):
                hands, stock = swap(hands, event.seat, (*hands[event.seat], stock[0])), stock[1:]
        return State(played.board, hands, stock)

    def goal(self, target: int) -> str:
        return ("one game", "best of three", "best of five")[target - 1]

    def count(self, board: BriscolaBoard) -> Count:
        return Count(board.taken)

    def match_points(self, board: BriscolaBoard) -> Scores:
        return tuple(int(board.turn is None and points >= POINTS_TO_WIN) for points in board.taken)
