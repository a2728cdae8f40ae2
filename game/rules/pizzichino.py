"""Pizzichino: Tressette for two, where each seat also plays from the tops of two packets of its own."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.cards import Card, Cards, rank_of
from game.rules.events import Fact, Play, Pluck, Turn
from game.rules.interface import State, View, add, deal_round, swap
from game.rules.options import Options
from game.rules.spizzichino import HONOURS, SpizzichinoBoard, ThirdsGame, combinations


class Packet(Struct, frozen=True):
    top: Card | None
    """None if the packet is empty, or its next card waits for the trick to end."""
    depth: int
    """How many cards it has, the top included."""


class PizzichinoBoard(SpizzichinoBoard, frozen=True, kw_only=True):
    """`held` and `shown` are about the hands, and never include a packet's cards."""

    packets: tuple[tuple[Packet, ...], ...]
    """Each seat's two."""

    def is_played_out(self) -> bool:
        return not any(self.held) and not any(packet.depth for own in self.packets for packet in own)

    def tops(self, seat: int) -> Cards:
        return tuple(packet.top for packet in self.packets[seat] if packet.top)

    def to_turn(self) -> tuple[int, int] | None:
        """The seat and packet whose next card must be turned up before play goes on."""
        if self.trick:
            return None
        for seat in self.playing_order():
            for number, packet in enumerate(self.packets[seat]):
                if packet.depth and not packet.top:
                    return seat, number
        return None


def zone_of(seat: int, packet: int) -> str:
    """The zone that holds a packet's face-down cards."""
    return f"packet {packet} of seat {seat}"


def turned_up(seat: int, packet: int, card: Card) -> Turn | Pluck:
    return Pluck(seat, packet, card) if rank_of(card) in HONOURS else Turn(seat, packet, card)


def _with_packet(board: PizzichinoBoard, seat: int, number: int, top: Card | None, gone: int) -> PizzichinoBoard:
    packet = Packet(top, board.packets[seat][number].depth - gone)
    return replace(board, packets=swap(board.packets, seat, swap(board.packets[seat], number, packet)))


class Pizzichino(ThirdsGame[PizzichinoBoard]):
    name = "pizzichino"
    title = "Pizzichino"
    default_target = 31

    def deal(self, deck: Cards, options: Options) -> State[PizzichinoBoard]:
        fives = deal_round(deck[20:], 4, 5)
        zones = {zone_of(place % 2, place // 2): cards for place, cards in enumerate(fives)}
        return self._turn_up(State(self.opening((), options), deal_round(deck[:20], 2, 5), zones))

    def opening(self, face_up: Cards, options: Options) -> PizzichinoBoard:
        packets = ((Packet(None, 5),) * 2,) * 2
        return PizzichinoBoard(
            options=options, face_up=face_up, held=(10, 10), shown=((), ()), stock=0, packets=packets
        )

    def observe(self, board: PizzichinoBoard, fact: Fact) -> PizzichinoBoard:
        seat = fact.seat
        if isinstance(fact, Turn):
            return replace(_with_packet(board, seat, fact.packet, fact.card, gone=0), log=(*board.log, fact))
        if isinstance(fact, Pluck):
            board = replace(_with_packet(board, seat, fact.packet, None, gone=1), held=add(board.held, seat, 1))
            return self.show(board, fact, (fact.card,))
        if isinstance(fact, Play) and fact.card in board.tops(seat):
            number = [packet.top for packet in board.packets[seat]].index(fact.card)
            # The card passes through the hand on its way to the trick.
            board = replace(_with_packet(board, seat, number, None, gone=1), held=add(board.held, seat, 1))
        return super().observe(board, fact)

    def own_cards(self, view: View[PizzichinoBoard]) -> Cards:
        return () if view.seat is None else view.hand + view.board.tops(view.seat)

    def apply(self, state: State[PizzichinoBoard], play: Play) -> State[PizzichinoBoard]:
        return self._turn_up(self.from_hand_declaring(state, play))

    def _turn_up(self, state: State[PizzichinoBoard]) -> State[PizzichinoBoard]:
        board, hands, zones = state.board, state.hands, dict(state.zones)
        while due := board.to_turn():
            seat, zone = due[0], zone_of(*due)
            card, zones[zone] = zones[zone][0], zones[zone][1:]
            board = self.observe(board, fact := turned_up(*due, card))
            if isinstance(fact, Pluck):
                hands = swap(hands, seat, (*hands[seat], card))
                if board.last_trick:
                    board = self.declare(board, seat, combinations(hands[seat], card))
        return State(board, hands, zones)
