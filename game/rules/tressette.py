"""Tressette in pairs: ten tricks with no stock, and calls by whoever leads."""

from msgspec.structs import replace

from game.rules.cards import Cards, Move, suit_of
from game.rules.errors import FormatError, RefusalError, quote
from game.rules.events import Fact, Play
from game.rules.interface import Offer, State, View, deal_round
from game.rules.options import Option, Options
from game.rules.spizzichino import BUONGIOCHI, SpizzichinoBoard, ThirdsGame, combinations

BUSSO, VOLO, STRISCIO = CALLS = ("busso", "volo", "striscio")


class TressetteBoard(SpizzichinoBoard, frozen=True, kw_only=True):
    call: str | None = None
    """What the leader of the trick in play called."""


def with_call(card: str, call: str) -> Move:
    return f"{card}!{call}"


class Tressette(ThirdsGame[TressetteBoard]):
    name = "tressette"
    title = "Tressette"
    seats = 4
    options = (BUONGIOCHI, Option("calls", True))
    default_target = 31

    def parse_move(self, text: object) -> Move:
        if not isinstance(text, str) or "!" not in text:
            return super().parse_move(text)
        card, _, call = text.partition("!")
        if (call := call.strip().lower()) not in CALLS:
            raise FormatError("not_call", given=quote(call), known=", ".join(CALLS))
        return with_call(super().parse_move(card), call)

    def offer(self, move: Move) -> Offer:
        plain, _, call = move.partition("!")
        return replace(super().offer(plain), move=move, call=call or None)

    def deal(self, deck: Cards, options: Options) -> State[TressetteBoard]:
        return State(self.opening((), options), deal_round(deck, self.seats, 5))

    def opening(self, face_up: Cards, options: Options) -> TressetteBoard:
        return TressetteBoard(options=options, face_up=face_up, held=(10,) * 4, shown=((),) * 4, stock=0)

    def observe(self, board: TressetteBoard, fact: Fact) -> TressetteBoard:
        board = super().observe(board, fact)
        if isinstance(fact, Play) and len(board.trick) <= 1:
            return replace(board, call=fact.call)
        return board

    def moves(self, view: View[TressetteBoard]) -> tuple[Move, ...]:
        cards = super().moves(view)
        if self._why_silent(view.board):
            return cards
        suits = [suit_of(card) for card in cards]
        found: list[Move] = []
        for card in cards:
            length = VOLO if suits.count(suit_of(card)) == 1 else STRISCIO
            found += [card, with_call(card, BUSSO), with_call(card, length)]
        return tuple(found)

    def objection(self, view: View[TressetteBoard], move: Move) -> RefusalError:
        offer = self.offer(move)
        if offer.takes or not offer.call:
            return super().objection(view, move)
        if silent := self._why_silent(view.board):
            return silent
        if offer.call == VOLO:
            return RefusalError("false_volo", "volo is only for the last card of a suit")
        return RefusalError("false_striscio", "striscio needs another card of that suit")

    def _why_silent(self, board: TressetteBoard) -> RefusalError | None:
        if not board.options["calls"]:
            return RefusalError("no_calls", "this game is played without calls")
        if board.trick:
            return RefusalError("call_not_leading", "only the seat that leads may call")
        if max(board.held) == 1:
            return RefusalError("call_last_trick", "there is no call in the last trick")
        return None

    def apply(self, state: State[TressetteBoard], play: Play) -> State[TressetteBoard]:
        after = self.from_hand(state, play)
        board = after.board
        if state.board.last_trick is None and board.last_trick:
            for seat, card in enumerate(board.last_trick.cards):
                board = self.declare(board, seat, combinations((*after.hands[seat], card)))
        return replace(after, board=board)
