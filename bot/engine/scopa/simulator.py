"""Scopa in bulk. The last round is solved."""

from bot.engine.cards.bits import lowest
from bot.engine.cards.knowledge import played
from bot.engine.jit import jit
from bot.engine.scopa.features import LAYOUT, describe
from bot.engine.scopa.solver import after_play
from bot.engine.scopa.state import COLUMNS, FACED, LAST_TAKER, MADE, PILE, PLIES, ROUND, TABLE
from bot.engine.scopa.table import NUMBERING, next_capture, points_of
from bot.engine.search.simulator import (
    CARD_BITS,
    HAND,
    LEFT,
    OPTIONS,
    PLY,
    TAKEN_SHIFT,
    TALLY,
    TURN,
    Ints,
    Simulator,
    draw,
    masks_of,
    stack,
)
from game.rules.cards import Card
from game.rules.events import Play
from game.rules.interface import View
from game.rules.scopa import Scopa, ScopaBoard

_COUNTED = 4
_LAST_PLY = PLIES + ROUND - 1


def _deal(states: Ints, decks: Ints) -> None:
    states[:, HAND], states[:, HAND + 1] = masks_of(decks[:, 0:3]), masks_of(decks[:, 3:6])
    states[:, TABLE] = masks_of(decks[:, 6:10])
    stack(states, decks[:, 10:])


@jit
def _note_play(state: Ints, move: int) -> None:
    seat, bit, taken = state[TURN], 1 << (move & CARD_BITS), move >> TAKEN_SHIFT
    state[FACED + state[PLY] % ROUND], state[MADE + state[PLY] % ROUND] = state[TABLE], move
    state[HAND + seat] &= ~bit
    state[TABLE] ^= taken or bit
    if taken:
        state[PILE + seat] |= taken | bit
        state[LAST_TAKER] = 1 - 2 * seat
        state[TALLY + seat] += state[TABLE] == 0 and state[PLY] < _LAST_PLY
    state[PLY] += 1
    state[TURN] = 1 - seat


@jit
def _play(states: Ints, moves: Ints) -> None:
    for index in range(len(states)):
        state = states[index]
        _note_play(state, moves[index])
        if state[PLY] % ROUND == 0 and state[LEFT]:
            for place in range(ROUND):
                draw(state, place // 3)


@jit
def _settle(states: Ints, points: Ints) -> None:
    """While cards are held only the margin is exact: it is shared out as if four points were counted, none tied."""
    for index in range(len(states)):
        state = states[index]
        me, you = state[TURN], 1 - state[TURN]
        hands, piles = (state[HAND + me], state[HAND + you]), (state[PILE + me], state[PILE + you])
        table, rules, untried, best = state[TABLE], state[OPTIONS], hands[0], -99
        last_taker = state[LAST_TAKER] * (you - me)
        if not untried:
            mine, theirs = piles[0] | table * (last_taker > 0), piles[1] | table * (last_taker < 0)
            points[index, me] = state[TALLY + me] + points_of(mine, theirs, rules)
            points[index, you] = state[TALLY + you] + points_of(theirs, mine, rules)
            continue
        while untried:
            card = lowest(untried)
            untried &= untried - 1
            taken = next_capture(card, table, rules, table & 0)
            while True:
                best = max(best, after_play(card, taken, hands, piles, table, last_taker, rules))
                taken = taken and next_capture(card, table, rules, taken)
                if not taken:
                    break
        loser = max(0, _COUNTED - abs(best)) // 2
        points[index, me] = state[TALLY + me] + loser + max(0, best)
        points[index, you] = state[TALLY + you] + loser + max(0, -best)


def _every_move(state: Ints) -> list[int]:
    hand, table, rules, moves = int(state[HAND + state[TURN]]), int(state[TABLE]), int(state[OPTIONS]), []
    for card in (card for card in range(hand.bit_length()) if hand >> card & 1):
        taken = next_capture(card, table, rules, 0)
        moves.append(card | taken << TAKEN_SHIFT)
        while taken and (taken := next_capture(card, table, rules, taken)):
            moves.append(card | taken << TAKEN_SHIFT)
    return moves


def _recall(state: Ints, view: View[ScopaBoard]) -> None:
    state[TABLE] = NUMBERING.mask(view.board.face_up)
    for event in view.board.log:
        if isinstance(event, Play):
            _note_play(state, SIMULATOR.code(event.move))


def _deck(view: View[ScopaBoard]) -> list[Card | None]:
    board = view.board
    held = [view.hand if seat == view.seat else [None] * board.held[seat] for seat in (0, 1)]
    dealt = [[*played(board, seat), *held[seat]] for seat in (0, 1)]
    hands = [card for start in range(0, len(dealt[0]), 3) for cards in dealt for card in cards[start : start + 3]]
    return [*hands[:ROUND], *board.face_up, *hands[ROUND:], *[None] * board.stock]


SIMULATOR: Simulator = Simulator(
    game=Scopa(),
    numbering=NUMBERING,
    layout=LAYOUT,
    columns=COLUMNS,
    plies=PLIES,
    grain=1,
    spread=2.8,
    pace=2.5,
    deal=_deal,
    describe=describe,
    play=_play,
    solve=_settle,
    recall=_recall,
    deck=_deck,
    every_move=_every_move,
)
