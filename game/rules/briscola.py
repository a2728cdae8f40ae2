"""Briscola, for two and in pairs: three cards in hand, a turned trump and private draws."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from game.rules.cards import PACK, Cards, Move, suit_of
from game.rules.events import Fact, Play, PrivateDraw, TrumpDrawn
from game.rules.interface import STOCK, Count, Game, Scores, State, View, add, deal_round, swap
from game.rules.options import Options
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
    has_coach = True

    def deal(self, deck: Cards, options: Options) -> State[BriscolaBoard]:
        dealt = 3 * self.seats
        turned, stock = deck[dealt : dealt + 1], deck[dealt + 1 :]
        return State(self.opening(turned, options), deal_round(deck[:dealt], self.seats, 3), {STOCK: stock + turned})

    def opening(self, face_up: Cards, options: Options) -> BriscolaBoard:
        return BriscolaBoard(
            options=options,
            face_up=face_up,
            held=(3,) * self.seats,
            shown=((),) * self.seats,
            stock=len(PACK) - 3 * self.seats,
            trump=suit_of(face_up[0]),
        )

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

    def apply(self, state: State[BriscolaBoard], play: Play) -> State[BriscolaBoard]:
        played = self.from_hand(state, play)
        hands, stock = played.hands, played.stock
        for event in played.board.log[len(state.board.log) :]:
            if isinstance(event, PrivateDraw | TrumpDrawn):
                hands, stock = swap(hands, event.seat, (*hands[event.seat], stock[0])), stock[1:]
        return State(played.board, hands, {STOCK: stock})

    def goal(self, target: int) -> str:
        return ("one game", "best of three", "best of five")[target - 1]

    def count(self, board: BriscolaBoard) -> Count:
        return Count(board.taken)

    def match_points(self, board: BriscolaBoard) -> Scores:
        return tuple(int(board.turn is None and points >= POINTS_TO_WIN) for points in board.taken)


class BriscolaPairs(Briscola):
    name = "briscola-pairs"
    title = "Briscola a coppie"
    seats = 4

    def shows_partner(self, board: BriscolaBoard) -> bool:
        return not board.stock
