"""A View from what another program says has happened, checked against the rules."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.engine.cards.knowledge import public_cards, unseen
from game.rules.cards import PACK, Card, Cards, card_of, suit_of
from game.rules.errors import MalformedError
from game.rules.events import Declare, Draw, Fact, Play
from game.rules.interface import Board, Game, Options, View
from game.rules.spizzichino import SpizzichinoBoard, combinations
from game.rules.tricks import TrickBoard


def rebuild(
    game: Game[Any], options: Options, face_up: Cards, facts: Sequence[Fact], seat: int, hand: Cards
) -> View[Any]:
    """The view of `seat`, which must be on turn. Declarations that were left out are not missed."""
    turned = len(game.deal(PACK, options).board.face_up)
    if len(face_up) != turned:
        raise MalformedError(f'"face_up" must have {turned} cards in {game.title}, not {len(face_up)}')
    for name, cards in (("face_up", face_up), ("hand", hand)):
        for card, times in Counter(cards).items():
            if times > 1:
                raise MalformedError(f'"{name}" has {card} more than once')
    witness = _Witness(game, game.opening(face_up, options))
    for number, fact in enumerate(facts, 1):
        try:
            witness.observe(fact)
        except MalformedError as error:
            raise MalformedError(f"log entry {number}: {error}") from None
    return witness.view(seat, hand)


class _Witness:
    """Follows a hand, and objects to anything that no deal could have produced."""

    def __init__(self, game: Game[Any], board: Board) -> None:
        self.game, self.board = game, board
        self.full_hand = board.held[0]
        self.voids: list[set[str]] = [set() for _ in board.held]
        """The suits that each seat has failed to follow, so that none of its hidden cards is of them."""
        self.recent: list[Fact] = []
        """The last play or draw, and the declarations since."""

    def observe(self, fact: Fact) -> None:
        if isinstance(fact, Declare):
            fact = self._check_declare(fact)
            self.recent.append(fact)
        else:
            self._check_play(fact) if isinstance(fact, Play) else self._check_draw(fact)
            self.recent = [fact]
        self.board = self.game.observe(self.board, fact)

    def view(self, seat: int, hand: Cards) -> View[Any]:
        self._check_turn(seat)
        board, other = self.board, 1 - seat
        if len(hand) != board.held[seat]:
            raise MalformedError(f'"hand" must have {board.held[seat]} cards at this point, not {len(hand)}')
        if missing := [card for card in board.shown[seat] if card not in hand]:
            raise MalformedError(f'"hand" lacks {missing[0]}, which this seat was seen to hold')
        self._check_held(seat, hand)
        view = View(seat, self.game.in_order(hand), board)
        possible = sum(suit_of(card) not in self.voids[other] for card in unseen(view))
        if possible < board.held[other] - len(board.shown[other]):
            raise MalformedError(f"seat {other} must hold a card of a suit that it failed to follow")
        return view

    def _drawer(self) -> int | None:
        """The seat whose draw must be shown before play goes on."""
        board = self.board
        if not isinstance(board, TrickBoard) or board.trick or not board.stock or board.turn is None:
            return None
        return next((seat for seat in (board.turn, 1 - board.turn) if board.held[seat] < self.full_hand), None)

    def _check_turn(self, seat: int) -> None:
        if self.board.turn is None:
            raise MalformedError("the hand is over")
        if (drawer := self._drawer()) is not None:
            raise MalformedError(f"the draw of seat {drawer} is missing")
        if seat != self.board.turn:
            raise MalformedError(f"it is the turn of seat {self.board.turn}, not seat {seat}")

    def _check_held(self, seat: int, cards: Sequence[Card]) -> None:
        shown, public = self.board.shown[seat], public_cards(self.board)
        hidden = [card for card in cards if card not in shown]
        for card in hidden:
            if card in public:
                raise MalformedError(f"seat {seat} cannot hold {card}, which has been seen elsewhere")
            if suit_of(card) in self.voids[seat]:
                raise MalformedError(f"seat {seat} cannot hold {card}, having failed to follow that suit")
        if len(shown) + len(hidden) > self.board.held[seat]:
            raise MalformedError(f"seat {seat} cannot hold {hidden[-1]} as well as the cards it has shown")

    def _check_play(self, play: Play) -> None:
        board, card = self.board, card_of(play.move)
        self._check_turn(play.seat)
        self._check_held(play.seat, [card])
        if refusal := self.game.refusal(View(play.seat, (card, *board.shown[play.seat]), board), play.move):
            raise MalformedError(f"{play.move} is not legal: {refusal}")
        if isinstance(board, SpizzichinoBoard) and board.trick and suit_of(card) != suit_of(board.trick[0]):
            self.voids[play.seat].add(suit_of(board.trick[0]))

    def _check_draw(self, draw: Draw) -> None:
        if draw.seat != self._drawer():
            raise MalformedError(f"seat {draw.seat} has no draw to show now")
        if draw.card in public_cards(self.board):
            raise MalformedError(f"{draw.card} cannot be drawn, having been seen before")

    def _check_declare(self, declare: Declare) -> Declare:
        """The same declaration with its cards in the rules' order."""
        board, seat = self.board, declare.seat
        if not isinstance(board, SpizzichinoBoard) or not board.options["buongiochi"]:
            raise MalformedError("nothing is declared in this game")
        cards = next((cards for cards in combinations(declare.cards) if sorted(cards) == sorted(declare.cards)), None)
        if cards is None:
            raise MalformedError("these cards are not one combination")
        declare = replace(declare, cards=cards)
        if declare in self.recent:
            raise MalformedError("this combination has just been declared")
        match self.recent:
            case [Play(mover, move), *_] if mover == seat and board.stock == 2 * self.full_hand:
                self._check_held(seat, [card for card in cards if card != move])
            case [Draw(drawer, card), *_] if drawer == seat and card in cards:
                self._check_held(seat, cards)
            case _:
                raise MalformedError(
                    "a declaration must follow that seat's first play, or its draw of one of the cards"
                )
        return declare
