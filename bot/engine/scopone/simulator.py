"""Scopone and Scopa in pairs for compiled code.

Each seat has ten slots of the deck in a row, in the order dealt. Where it gets nine cards, the tenth is on the table.
"""

from bot.engine.cards.bits import EACH_SUIT, SUIT, count
from bot.engine.jit import inner
from bot.engine.partnership.deals import Slots, span
from bot.engine.partnership.state import CARD, TAKES, State
from bot.engine.scopa.table import NUMBERING, house_rules, points_of
from game.rules.events import Play
from game.rules.interface import View
from game.rules.options import Options
from game.rules.scopa import ScopaBoard


def settings(options: Options) -> tuple[int, int]:
    return house_rules(options), options.get("cards", 3)


def slots(view: View[ScopaBoard]) -> list[int]:
    assert view.seat is not None
    found, number = Slots(), NUMBERING.number
    for seat, card in enumerate(view.board.face_up):
        found.pin([number[card]], span(10 * seat + 9, 1))
    for event in view.board.log:
        if isinstance(event, Play):
            found.pin([number[event.card]], span(10 * event.seat, 10))
    found.pin((number[card] for card in view.hand), span(10 * view.seat, 10))
    return found.masks()


@inner
def total_of(table: int) -> int:
    """What the cards add up to. Each term counts the cards whose value has one binary digit set."""
    ones, twos = count(table & EACH_SUIT * 0b0101010101), count(table & EACH_SUIT * 0b1001100110)
    return ones + 2 * twos + 4 * count(table & EACH_SUIT * 0b0001111000) + 8 * count(table & EACH_SUIT * 0b1110000000)


@inner
def ranks_in(cards: int) -> int:
    """A ten-bit mask of heights."""
    return (cards | cards >> 10 | cards >> 20 | cards >> 30) & SUIT


@inner
def _deal_round(state: State, first: int) -> None:
    for seat in range(4):
        state["lacks"][seat] = state["likes"][seat] = 0
        for slot in range(first, first + state["size"]):
            state["hands"][seat] |= 1 << state["deck"][10 * seat + slot]


@inner
def deal(state: State) -> None:
    if state["size"] < 10:
        for seat in range(4):
            state["table"] |= 1 << state["deck"][10 * seat + 9]
    state["gone"], state["left"] = state["table"], 40 - count(state["table"])
    _deal_round(state, state["turn"])


@inner
def play(state: State, move: int) -> None:
    seat, card, takes, table = state["turn"], move & CARD, move // TAKES, state["table"]
    if takes != table and total_of(table) <= 10:  # it would have swept if it could
        state["lacks"][seat] |= EACH_SUIT << total_of(table) - 1
    state["hands"][seat] ^= 1 << card
    state["gone"] |= 1 << card
    state["left"] -= 1
    state["turn"] = seat + 1 & 3
    if takes:
        state["table"], state["winner"] = table ^ takes, seat
        state["piles"][seat & 1] |= takes | 1 << card
        state["taken"][seat & 1] += takes == table and state["left"] > 0
    else:
        state["table"] = table | 1 << card
        state["likes"][seat] |= EACH_SUIT << card % 10
    if state["left"] == 0:
        state["piles"][state["winner"] & 1] |= state["table"]
    elif not state["hands"][state["turn"]]:
        _deal_round(state, 9 - state["left"] // 4)


@inner
def points(state: State, side: int) -> int:
    return int(state["taken"][side]) + points_of(state["piles"][side], state["piles"][1 - side], state["rules"])
