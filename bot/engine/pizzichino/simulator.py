"""Pizzichino for compiled code. The deck is two hands of ten, then seat 0's packets and seat 1's, each top first.

A state's `hands` include the tops of the packets.
"""

from bot.engine.jit import inner
from bot.engine.partnership.deals import Slots, span
from bot.engine.partnership.state import State
from bot.engine.partnership.thirds import ACE, NUMBERING, add_to_trick, declare, place_hands
from game.rules.events import Pluck, Turn
from game.rules.interface import View
from game.rules.spizzichino import SpizzichinoBoard


def slots(view: View[SpizzichinoBoard]) -> list[int]:
    found = Slots()
    for event in view.board.log:
        if isinstance(event, Turn | Pluck):
            found.pin([NUMBERING.number[event.card]], span(20 + 10 * event.seat + 5 * event.packet, 5))
    place_hands(view, found)
    return found.masks()


@inner
def last_turned(state: State, packet: int) -> int:
    """The card of a packet that was turned up last."""
    return int(state["deck"][24 + 5 * packet - state["depths"][packet]])


@inner
def _turn_up(state: State) -> None:
    for packet in range(4):
        seat = packet >> 1
        while state["depths"][packet] and (
            state["depths"][packet] == 5 or not (state["tops"] & ~state["gone"]) >> last_turned(state, packet) & 1
        ):
            state["depths"][packet] -= 1
            card = last_turned(state, packet)
            state["hands"][seat] |= 1 << card
            state["shown"] |= 1 << card
            if card % 10 < ACE:
                state["tops"] |= 1 << card
            elif state["left"] < 40:
                declare(state, seat, state["hands"][seat], 1 << card)


@inner
def deal(state: State) -> None:
    state["left"] = 40
    for slot in range(20):
        state["hands"][slot // 10] |= 1 << state["deck"][slot]
    for packet in range(4):
        state["depths"][packet] = 5
    _turn_up(state)


@inner
def play(state: State, card: int) -> None:
    if state["left"] > 38:
        hand = state["hands"][state["turn"]]
        declare(state, state["turn"], hand, hand)
    add_to_trick(state, card, 2)
    if state["left"] & 1 == 0:
        _turn_up(state)
