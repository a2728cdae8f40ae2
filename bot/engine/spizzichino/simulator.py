"""Spizzichino in bulk, up to the last draw. The solver takes over from there."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import NO_CARD, above, suit_mask
from bot.engine.cards.knowledge import played
from bot.engine.jit import inner, jit
from bot.engine.search.simulator import (
    BARRED,
    HAND,
    LEFT,
    OPTIONS,
    PLY,
    SHOWN,
    TALLY,
    TURN,
    Ints,
    Simulator,
    draw,
    masks_of,
    stack,
)
from bot.engine.spizzichino.features import LAYOUT, describe
from bot.engine.spizzichino.solver import NUMBERING, WORTH, Table, new_table, solve_points
from bot.engine.spizzichino.state import (
    CHEAPER,
    COLUMNS,
    DISCARDS,
    KNOWN,
    LATEST,
    LEADS,
    LED,
    PASSED,
    REVEALED,
    THIRDS,
    completing,
    declared_with,
)
from game.rules.cards import Card
from game.rules.events import Declare, Draw, Play
from game.rules.interface import View
from game.rules.spizzichino import Spizzichino, SpizzichinoBoard

CARD_POINTS = 11
_TABLE = new_table()


def _deal(states: Ints, decks: Ints) -> None:
    for seat, packets in enumerate((np.r_[0:5, 10:15], np.r_[5:10, 15:20])):
        states[:, HAND + seat] = masks_of(decks[:, packets])
    states[:, LED] = NO_CARD
    stack(states, decks[:, 20:])


@inner
def _reveal(state: Ints, seat: int, cards: int) -> None:
    """Cards that nobody saw drawn have been in the hand all along. With them, silence rules out more."""
    for trick in range(min(state[PLY] // 2, 10) + 1):
        known = KNOWN + 2 * trick + seat
        state[known] |= cards & ~state[SHOWN + seat]
        if state[OPTIONS]:
            state[BARRED + seat] |= completing(state[known])


@jit
def _note_play(state: Ints, card: int) -> None:
    seat, led, bit = state[TURN], state[LED], 1 << card
    _reveal(state, seat, bit)
    state[REVEALED + seat] |= bit & ~state[SHOWN + seat]
    state[SHOWN + seat] &= ~bit
    state[HAND + seat] &= ~bit
    state[LATEST + seat] = bit
    state[PLY] += 1
    if led == NO_CARD:
        state[LEADS + seat] |= bit
        state[LED], state[TURN] = card, 1 - seat
        return
    if not bit & suit_mask(led):
        state[DISCARDS + seat] |= bit
        state[BARRED + seat] |= suit_mask(led)
    winner = seat if bit & above(led) else 1 - seat
    if winner != seat and WORTH[card] + WORTH[led]:
        state[PASSED + seat] |= above(led)
    if WORTH[card]:
        state[CHEAPER + seat] |= (above(led) if winner == seat else suit_mask(card)) & bit - 1
    state[THIRDS + winner] += WORTH[card] + WORTH[led]
    state[TALLY + winner] += WORTH[card] + WORTH[led]
    state[LED], state[TURN] = NO_CARD, winner


@jit
def _note_draw(state: Ints, seat: int, card: int) -> None:
    state[SHOWN + seat] |= 1 << card
    state[KNOWN + state[PLY] + seat] = state[SHOWN + seat]
    _reveal(state, seat, state[SHOWN + seat])


@jit
def _note_declaration(state: Ints, seat: int, cards: int, points: int) -> None:
    played = state[REVEALED + seat]
    _reveal(state, seat, cards)
    state[SHOWN + seat] |= cards & ~played
    state[TALLY + seat] += 3 * points


@jit
def _play(states: Ints, moves: Ints) -> None:
    for index in range(len(states)):
        state = states[index]
        mover = state[TURN]
        hand, is_first = state[HAND + mover], state[PLY] < 2
        _note_play(state, moves[index])
        if is_first and state[OPTIONS]:
            cards, points = declared_with(hand, hand)
            _note_declaration(state, mover, cards, points)
        if state[LED] == NO_CARD and state[LEFT]:
            for seat in (state[TURN], 1 - state[TURN]):
                card = draw(state, seat)
                _note_draw(state, seat, card)
                if state[OPTIONS]:
                    cards, points = declared_with(state[HAND + seat], 1 << card)
                    _note_declaration(state, seat, cards, points)


@jit
def _solve_all(table: Table, states: Ints, points: Ints) -> None:
    for index in range(len(states)):
        state = states[index]
        leader = state[TURN]
        made = solve_points(table, state[HAND + leader], state[HAND + 1 - leader], state[THIRDS + leader])
        for seat in range(2):
            buongiochi = (state[TALLY + seat] - state[THIRDS + seat]) // 3
            points[index, seat] = buongiochi + (made if seat == leader else CARD_POINTS - made)


@jit
def _note_silence(states: Ints, possible: NDArray[np.bool_]) -> None:
    """A hidden card cannot ever have been part of a combination: it would have been declared."""
    for index in range(len(states)):
        state = states[index]
        seat = 1 - state[TURN]
        hidden = state[HAND + seat] & ~state[SHOWN + seat]
        if state[OPTIONS] and state[REVEALED + seat]:
            for trick in range(state[PLY] // 2 + 1):
                if declared_with(state[KNOWN + 2 * trick + seat] | hidden, hidden)[1]:
                    possible[index] = False


def _possible(states: Ints) -> NDArray[np.bool_]:
    possible = np.ones(len(states), dtype=np.bool_)
    _note_silence(states, possible)
    return possible


def _recall(state: Ints, view: View[SpizzichinoBoard]) -> None:
    state[LED] = NO_CARD
    for event in view.board.log:
        if isinstance(event, Play):
            _note_play(state, NUMBERING.number[event.move])
        elif isinstance(event, Draw):
            _note_draw(state, event.seat, NUMBERING.number[event.card])
        elif isinstance(event, Declare):
            _note_declaration(state, event.seat, NUMBERING.mask(event.cards), len(event.cards))


def _deck(view: View[SpizzichinoBoard]) -> list[Card | None]:
    board = view.board
    drawn = [event.card for event in board.log if isinstance(event, Draw)]

    def dealt_to(seat: int) -> list[Card | None]:
        held = view.hand if seat == view.seat else board.shown[seat]
        known = [card for card in (*held, *played(board, seat)) if card not in drawn]
        return [*known, *[None] * (10 - len(known))]

    first, second = dealt_to(0), dealt_to(1)
    return [*first[:5], *second[:5], *first[5:], *second[5:], *drawn, *[None] * board.stock]


SIMULATOR = Simulator(
    game=Spizzichino(),
    numbering=NUMBERING,
    layout=LAYOUT,
    columns=COLUMNS,
    plies=20,
    grain=3,
    spread=5.5,
    pace=6.5,
    deal=_deal,
    describe=describe,
    play=_play,
    solve=partial(_solve_all, _TABLE),
    recall=_recall,
    possible=_possible,
    deck=_deck,
)
