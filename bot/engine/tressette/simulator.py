"""Tressette for compiled code. Each seat is dealt ten slots of the deck in a row."""

from bot.engine.cards.bits import count, suit_mask
from bot.engine.jit import inner
from bot.engine.partnership.deals import Slots
from bot.engine.partnership.state import CALL, CALL_BITS, CARD, State
from bot.engine.partnership.thirds import ACE, add_to_trick, declare, place_hands
from game.rules.interface import View
from game.rules.spizzichino import SpizzichinoBoard

BUSSO, VOLO, STRISCIO = CALL, 2 * CALL, 3 * CALL
_BUSSO_CREDIT = (0.05, 0.4, 1.0, 1.0)  # by the honours that the caller held in the suit


def slots(view: View[SpizzichinoBoard]) -> list[int]:
    found = Slots()
    place_hands(view, found)
    return found.masks()


@inner
def deal(state: State) -> None:
    state["left"] = 40
    for slot in range(40):
        state["hands"][slot // 10] |= 1 << state["deck"][slot]


@inner
def play(state: State, move: int) -> None:
    seat, card, call = state["turn"], move & CARD, move & CALL_BITS
    hand, suit = state["hands"][seat], suit_mask(card)
    if state["left"] > 36:
        declare(state, seat, hand, hand)
    if state["left"] & 3 == 0:
        state["asked"][seat] &= ~suit
    if call == BUSSO:
        state["asked"][seat ^ 2] = suit
        state["credit"] *= _BUSSO_CREDIT[count(hand >> card // 10 * 10 + ACE & 0b111)]
    elif call == VOLO:
        state["lacks"][seat] |= suit
    elif call == STRISCIO and count(hand & suit) == 1:
        state["credit"] = 0
    add_to_trick(state, card, 4)
