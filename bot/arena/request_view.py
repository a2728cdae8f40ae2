"""A View from what another program says has happened, checked against the rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations as subsets
from typing import Any

from msgspec.structs import replace

from game.rules.cards import PACK, Card, Cards, suit_of
from game.rules.errors import MalformedError
from game.rules.events import Declare, Draw, Fact, Play, Pluck, Turn
from game.rules.interface import Board, Game, View
from game.rules.options import Options
from game.rules.pizzichino import PizzichinoBoard, turned_up
from game.rules.spizzichino import SpizzichinoBoard, combinations
from game.rules.tressette import VOLO
from game.rules.tricks import drawing_order


def rebuild(
    game: Game[Any], options: Options, face_up: Cards, facts: Sequence[Fact], seat: int, hand: Cards, partner: Cards
) -> View[Any]:
    """The view of `seat`, which must be on turn. Declarations that were left out are not missed."""
    turned = len(game.deal(PACK, options).board.face_up)
    if len(face_up) != turned:
        raise MalformedError(f'"face_up" must have {turned} cards in {game.title}, not {len(face_up)}')
    for name, cards in (("face_up", face_up), ("hand", hand), ("partner", partner)):
        for card, times in Counter(cards).items():
            if times > 1:
                raise MalformedError(f'"{name}" has {card} more than once')
    witness = _Witness(game, game.opening(face_up, options))
    for number, fact in enumerate(facts, 1):
        try:
            witness.observe(fact)
        except MalformedError as error:
            raise MalformedError(f"log entry {number}: {error}") from None
    return witness.view(seat, hand, partner)


class _Witness:
    """Follows a hand, and objects to anything that no deal could have produced."""

    def __init__(self, game: Game[Any], board: Board) -> None:
        self.game, self.board = game, board
        self.full_hand = board.held[0]
        self.seen = set(board.face_up)
        self.plays: list[Play] = []
        self.voids: list[set[str]] = [set() for _ in board.held]
        """The suits that each seat has failed to follow or called volo in, so that it hides no card of them."""
        self.recent: list[Fact] = []
        """The last fact other than a declaration, and the declarations since."""

    def observe(self, fact: Fact) -> None:
        if fact.seat >= self.game.seats:
            raise MalformedError(f"{self.game.title} has no seat {fact.seat}")
        if isinstance(fact, Declare):
            fact = self._check_declare(fact)
            self.recent.append(fact)
            self.seen.update(fact.cards)
        else:
            assert isinstance(fact, Play | Draw | Turn | Pluck)
            self._check_play(fact) if isinstance(fact, Play) else self._check_new_card(fact)
            self.recent = [fact]
            self.seen.add(fact.card)
        self.board = self.game.observe(self.board, fact)

    def view(self, seat: int, hand: Cards, partner: Cards) -> View[Any]:
        self._check_turn(seat)
        known = {seat: hand}
        self._check_hand("hand", seat, hand)
        if self.game.shows_partner(self.board):
            known[self.game.partner_of(seat)] = partner
            self._check_hand("partner", self.game.partner_of(seat), partner)
            if both := [card for card in hand if card in partner]:
                raise MalformedError(f'"hand" and "partner" both have {both[0]}')
        elif partner:
            raise MalformedError('"partner" must be empty, since no partner\'s cards are seen at this point')
        unseen = set(PACK).difference(self.seen, *known.values())
        self._check_room([other for other in range(self.game.seats) if other not in known], unseen)
        return View(seat, self.game.in_order(hand), self.board, self.game.in_order(partner))

    def _check_hand(self, name: str, seat: int, cards: Cards) -> None:
        if len(cards) != self.board.held[seat]:
            raise MalformedError(f'"{name}" must have {self.board.held[seat]} cards at this point, not {len(cards)}')
        if missing := [card for card in self.board.shown[seat] if card not in cards]:
            raise MalformedError(f'"{name}" lacks {missing[0]}, which seat {seat} was seen to hold')
        self._check_held(seat, cards)

    def _check_room(self, others: Sequence[int], unseen: set[Card]) -> None:
        """Every group of the other seats needs enough unseen cards that one of them may hold."""
        for size in range(1, len(others) + 1):
            for group in subsets(others, size):
                possible = sum(any(suit_of(card) not in self.voids[seat] for seat in group) for card in unseen)
                if possible < sum(self.board.held[seat] - len(self.board.shown[seat]) for seat in group):
                    seats = " or ".join(map(str, group))
                    raise MalformedError(f"seat {seats} must hold a card of a suit that it failed to follow")

    def _drawer(self) -> int | None:
        """The seat whose draw must be shown before play goes on."""
        board = self.board
        if not isinstance(board, SpizzichinoBoard):
            return None
        return next((seat for seat in drawing_order(board) if board.held[seat] < self.full_hand), None)

    def _packet_due(self) -> tuple[int, int] | None:
        return self.board.to_turn() if isinstance(self.board, PizzichinoBoard) else None

    def _check_turn(self, seat: int) -> None:
        if self.board.turn is None:
            raise MalformedError("the hand is over")
        if (drawer := self._drawer()) is not None:
            raise MalformedError(f"the draw of seat {drawer} is missing")
        if due := self._packet_due():
            raise MalformedError(f"the top card of packet {due[1]} of seat {due[0]} is missing")
        if seat != self.board.turn:
            raise MalformedError(f"it is the turn of seat {self.board.turn}, not seat {seat}")

    def _check_held(self, seat: int, cards: Sequence[Card]) -> None:
        shown = self.board.shown[seat]
        hidden = [card for card in cards if card not in shown]
        for card in hidden:
            if card in self.seen:
                raise MalformedError(f"seat {seat} cannot hold {card}, which has been seen elsewhere")
            if suit_of(card) in self.voids[seat]:
                raise MalformedError(f"seat {seat} cannot hold {card}, having shown that it lacks that suit")
        if len(shown) + len(hidden) > self.board.held[seat]:
            raise MalformedError(f"seat {seat} cannot hold {hidden[-1]} as well as the cards it has shown")

    def _check_play(self, play: Play) -> None:
        self._check_turn(play.seat)
        board, view = self.board, View(play.seat, self.board.shown[play.seat], self.board)
        if play.card not in self.game.own_cards(view):
            self._check_held(play.seat, [play.card])
            view = replace(view, hand=(play.card, *view.hand))
        refusal = self.game.refusal(view, play.move)
        if refusal and refusal.code != "false_striscio":  # the view lacks the seat's hidden cards
            raise MalformedError(f"{play.move} is not legal: {refusal}")
        if isinstance(board, SpizzichinoBoard):
            led = suit_of((*board.trick, play.card)[0])
            if suit_of(play.card) != led or play.call == VOLO:
                self.voids[play.seat].add(led)
        self.plays.append(play)

    def _check_new_card(self, fact: Draw | Turn | Pluck) -> None:
        if isinstance(fact, Draw):
            if fact.seat != self._drawer():
                raise MalformedError(f"seat {fact.seat} has no draw to show now")
        elif (fact.seat, fact.packet) != self._packet_due():
            raise MalformedError(f"seat {fact.seat} has no card to turn up on packet {fact.packet} now")
        elif fact != turned_up(fact.seat, fact.packet, fact.card):
            raise MalformedError("a 3, 2 or ace is plucked, and any other card is turned")
        if fact.card in self.seen:
            raise MalformedError(f"{fact.card} cannot be drawn or turned up, having been seen before")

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
        opening_plays = seat + 1 if self.game.seats == 2 else self.game.seats
        match self.recent:
            case [Play(), *_] if len(self.plays) == opening_plays:
                self._check_held(seat, [card for card in cards if card != self.plays[seat].card])
            case [Draw() | Pluck() as new, *_] if self.plays and new.seat == seat and new.card in cards:
                self._check_held(seat, cards)
            case _:
                raise MalformedError(
                    "a declaration must follow that seat's first play (in pairs, the first trick),"
                    " or its draw or pluck of one of the cards"
                )
        return declare
