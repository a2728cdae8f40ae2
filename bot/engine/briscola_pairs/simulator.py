"""Briscola in pairs for compiled code. The deck is three cards a seat, then the stock, the turned card last."""

import numpy as np

from bot.engine.cards.bits import SUIT, Numbering, above, lowest, suit_mask
from bot.engine.jit import inner, jit
from bot.engine.partnership.deals import Slots, span
from bot.engine.partnership.state import CALL, Ints, State, States
from game.rules.briscola import POINTS, BriscolaBoard
from game.rules.events import Play, PrivateDraw, TrumpDrawn
from game.rules.interface import View
from game.rules.options import Options

NUMBERING = Numbering(POINTS)
WORTH = NUMBERING.worth
TURNED = 39
_OPEN_PLAYS = 12  # the last three tricks, when partners see each other's cards
_ALL_POINTS = 120


def settings(options: Options) -> tuple[int, int]:
    return 0, 3


def slots(view: View[BriscolaBoard]) -> list[int]:
    """Draws are private, so a card that a seat played may be any that it had been given by then."""
    assert view.seat is not None
    found, number = Slots(), NUMBERING.number
    given, drawn = [span(3 * seat, 3) for seat in range(4)], 12
    found.pin([number[view.board.face_up[0]]], 1 << TURNED)
    for event in view.board.log:
        if isinstance(event, PrivateDraw | TrumpDrawn):
            given[event.seat], drawn = given[event.seat] | 1 << drawn, drawn + 1
        elif isinstance(event, Play):
            (found.pin if event.seat == view.seat else found.limit)([number[event.card]], given[event.seat])
    found.pin((number[card] for card in view.hand), given[view.seat])
    found.limit((number[card] for card in view.partner), given[view.seat ^ 2])
    return found.masks()


@inner
def beaters(card: int, trumps: int) -> int:
    return above(card) | trumps & ~suit_mask(card)


@inner
def trumps_of(state: State) -> int:
    return int(SUIT << state["deck"][TURNED] // 10 * 10)


@inner
def deal(state: State) -> None:
    state["left"] = 40
    for slot in range(12):
        state["hands"][slot // 3] |= 1 << state["deck"][slot]


@inner
def play(state: State, card: int) -> None:
    seat, place = state["turn"], -state["left"] & 3
    state["hands"][seat] ^= 1 << card
    state["gone"] |= 1 << card
    if place == 0 or beaters(state["best"], trumps_of(state)) >> card & 1:
        state["best"], state["winner"] = card, seat
    state["pot"] += WORTH[card]
    state["left"] -= 1
    state["turn"] = seat + 1 & 3
    if place == 3:
        state["taken"][state["winner"] & 1] += state["pot"]
        state["turn"], state["pot"] = state["winner"], 0
        if state["left"] >= _OPEN_PLAYS:
            for step in range(4):
                state["hands"][state["winner"] + step & 3] |= 1 << state["deck"][48 - state["left"] + step]


@inner
def points(state: State, side: int) -> int:
    return int(state["taken"][side])


def solve(states: States, moves: Ints) -> Ints | None:
    if states["left"][0] > _OPEN_PLAYS:
        return None
    # Deals for one View differ only in how the opponents share six cards, so many are alike.
    keys = (states["hands"][:, 0] | states["hands"][:, 1]) * CALL + moves
    _, picks, places = np.unique(keys, return_index=True, return_inverse=True)
    first = np.empty(len(picks), dtype=np.int64)
    _solve_each(states.take(picks), moves[picks], first)
    return np.stack((first, _ALL_POINTS - first), axis=1)[places]


@jit
def _solve_each(states: States, moves: Ints, results: Ints) -> None:
    """Side 0's points, by alpha-beta search. `line` holds the state at each depth."""
    line = np.empty(_OPEN_PLAYS + 1, dtype=states.dtype)
    untried, low, high = np.empty(len(line), np.int64), np.empty(len(line), np.int64), np.empty(len(line), np.int64)
    for index in range(len(states)):
        line[0], untried[0], low[0], high[0] = states[index], 1 << moves[index], 0, _ALL_POINTS
        depth = 0
        while depth >= 0:
            state = line[depth]
            if untried[depth] and low[depth] < high[depth]:
                card = lowest(untried[depth])
                untried[depth] ^= 1 << card
                depth += 1
                line[depth], low[depth], high[depth] = state, low[depth - 1], high[depth - 1]
                play(line[depth], card)
                untried[depth] = line[depth]["hands"][line[depth]["turn"]]
                continue
            value = state["taken"][0] if not state["left"] else high[depth] if state["turn"] & 1 else low[depth]
            depth -= 1
            if depth < 0:
                results[index] = value
            elif line[depth]["turn"] & 1:
                high[depth] = min(high[depth], value)
            else:
                low[depth] = max(low[depth], value)
