"""What Tressette's and Pizzichino's simulators share: following suit, thirds and buongiochi."""

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import ALL_CARDS, EACH_SUIT, SUIT, Numbering, count, suit_mask
from bot.engine.jit import inner
from bot.engine.partnership.deals import Slots, span
from bot.engine.partnership.state import State, States
from game.rules.cards import suit_of
from game.rules.events import Play
from game.rules.interface import View
from game.rules.options import Options
from game.rules.spizzichino import LAST_TRICK_THIRDS, THIRDS, SpizzichinoBoard

NUMBERING = Numbering(THIRDS)
WORTH = NUMBERING.worth
ACE, TWO, THREE = 7, 8, 9  # heights
KIND = np.array([0, 0, 0, 0, 1, 1, 1, 2, 3, 4])
"""By height: a blank, a figure, the ace, the 2 or the 3."""
TOP = np.array([max(cards.bit_length() - 1, 0) for cards in range(SUIT + 1)])
"""The highest height in a ten-bit suit."""

# Options, as the bits of one number.
WITH_BUONGIOCHI, WITH_CALLS = 1, 2


def settings(options: Options) -> tuple[int, int]:
    return WITH_BUONGIOCHI * options["buongiochi"] | WITH_CALLS * options.get("calls", False), 10


def hand_slots(seat: int) -> int:
    return span(10 * seat, 10)


def place_hands(view: View[SpizzichinoBoard], slots: Slots) -> None:
    """Puts each card that was held or played among its seat's ten, and keeps a seat's voids out of them."""
    assert view.seat is not None
    number, seats = NUMBERING.number, len(view.board.held)
    plays = [event for event in view.board.log if isinstance(event, Play)]
    for seat, cards in (*enumerate(view.board.shown), (view.seat, view.hand)):
        slots.pin((number[card] for card in cards), hand_slots(seat))
    for ply, play in enumerate(plays):
        slots.pin([number[play.card]], hand_slots(play.seat))
        led = plays[ply - ply % seats].card
        if suit_of(play.card) != suit_of(led) or play.call == "volo":
            first = number[led] // 10 * 10
            slots.limit(range(first, first + 10), ALL_CARDS ^ hand_slots(play.seat))


def fits(board: SpizzichinoBoard, states: States) -> NDArray[np.bool_]:
    """Nobody holds a buongioco that was not declared."""
    return np.asarray((states["bonus"] == board.buongiochi).all(axis=1) | (board.last_trick is None))


@inner
def declare(state: State, seat: int, hand: int, new: int) -> None:
    """Scores the combinations in `hand` that include one of the `new` cards."""
    if not state["rules"] & WITH_BUONGIOCHI:
        return
    for kind in range(7):
        cards = hand & (EACH_SUIT << ACE + kind if kind < 3 else 0b111 << ACE + 10 * (kind - 3))
        if cards & new and count(cards) >= 3:
            state["bonus"][seat & 1] += count(cards)


@inner
def add_to_trick(state: State, card: int, seats: int) -> None:
    """Plays the card, and awards the trick if that completes it. `seats` is 2 or 4."""
    seat, place = state["turn"], -state["left"] & seats - 1
    state["hands"][seat] &= ~(1 << card)
    state["gone"] |= 1 << card
    if place == 0:
        state["best"], state["winner"], state["pot"] = card, seat, 0
        state["likes"][seat] |= suit_mask(card)
    elif not suit_mask(state["best"]) >> card & 1:
        state["lacks"][seat] |= suit_mask(state["best"])
    elif card > state["best"]:
        state["best"], state["winner"] = card, seat
    state["pot"] += WORTH[card]
    state["left"] -= 1
    state["turn"] = seat + 1 & seats - 1
    if place == seats - 1:
        state["turn"] = state["winner"]
        state["taken"][state["winner"] & 1] += state["pot"] + LAST_TRICK_THIRDS * (state["left"] == 0)


@inner
def points(state: State, side: int) -> int:
    return int(state["taken"][side] // 3 + state["bonus"][side])


@inner
def sure_winners(mine: int, out: int) -> int:
    """My cards that no card still out can beat."""
    winners = 0
    for shift in range(0, 40, 10):
        others = out >> shift & SUIT
        winners |= (mine >> shift & SUIT & -(1 << TOP[others])) << shift
    return winners


@inner
def top_four(mine: int, theirs: int, unseen: int) -> int:
    """Where the four best cards left in a ten-bit suit are, as a number below 81."""
    live, case = mine | theirs | unseen, 0
    for _ in range(4):
        top = 1 << TOP[live]
        case = case * 3 + (mine & live & top != 0) + 2 * (theirs & live & top != 0)
        live &= ~top
    return case
