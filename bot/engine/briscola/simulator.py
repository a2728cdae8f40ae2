"""Briscola in bulk. The last three tricks are solved."""

from bot.engine.briscola.features import LAYOUT, describe
from bot.engine.briscola.state import COLUMNS, LEADER, NUMBERING, PLAYED, PLIES, TURNED, WORTH, beaters
from bot.engine.cards.bits import lowest
from bot.engine.cards.knowledge import played
from bot.engine.jit import jit
from bot.engine.search.simulator import HAND, LEFT, PLY, STOCK, TALLY, TURN, Ints, Simulator, draw, masks_of, stack
from game.rules.briscola import POINTS_TO_WIN, Briscola, BriscolaBoard
from game.rules.interface import View

ALL_POINTS = 120


def _turn_up(states: Ints, cards: Ints | int) -> None:
    states[..., TURNED] = states[..., STOCK] = cards
    states[..., LEFT] = 1


def _deal(states: Ints, decks: Ints) -> None:
    states[:, HAND], states[:, HAND + 1] = masks_of(decks[:, 0:3]), masks_of(decks[:, 3:6])
    _turn_up(states, decks[:, 6])
    stack(states, decks[:, 7:])


@jit
def _note_play(state: Ints, card: int) -> None:
    seat, ply = state[TURN], state[PLY]
    state[HAND + seat] &= ~(1 << card)
    state[PLAYED + ply] = card
    state[PLY], state[TURN] = ply + 1, 1 - seat
    if ply % 2 == 0:
        state[LEADER + ply // 2] = seat
        return
    led = state[PLAYED + ply - 1]
    if beaters(led, state[TURNED]) >> card & 1:
        state[TURN] = seat
    state[TALLY + state[TURN]] += WORTH[led] + WORTH[card]


@jit
def _play(states: Ints, moves: Ints) -> None:
    for index in range(len(states)):
        state = states[index]
        _note_play(state, moves[index])
        if state[PLY] % 2 == 0:
            draw(state, state[TURN])
            draw(state, 1 - state[TURN])


@jit
def _solve(leader: int, follower: int, turned: int) -> int:
    """The leader's points less the follower's, from the cards in hand."""
    if not leader:
        return 0
    best, leads = -ALL_POINTS, leader
    while leads:
        lead, worst, replies = lowest(leads), ALL_POINTS, follower
        leads &= leads - 1
        while replies:
            reply = lowest(replies)
            replies &= replies - 1
            mine, theirs, trick = leader ^ 1 << lead, follower ^ 1 << reply, WORTH[lead] + WORTH[reply]
            if beaters(lead, turned) >> reply & 1:
                worst = min(worst, -trick - _solve(theirs, mine, turned))
            else:
                worst = min(worst, trick + _solve(mine, theirs, turned))
        best = max(best, worst)
    return best


@jit
def _settle(states: Ints, points: Ints) -> None:
    for index in range(len(states)):
        state = states[index]
        leader, follower = state[TURN], 1 - state[TURN]
        to_come = _solve(state[HAND + leader], state[HAND + follower], state[TURNED])
        points[index, leader] = (ALL_POINTS + state[TALLY + leader] - state[TALLY + follower] + to_come) // 2
        points[index, follower] = ALL_POINTS - points[index, leader]


def _recall(state: Ints, view: View[BriscolaBoard]) -> None:
    _turn_up(state, NUMBERING.number[view.board.face_up[0]])
    for card in played(view.board):
        _note_play(state, NUMBERING.number[card])


SIMULATOR = Simulator(
    game=Briscola(),
    numbering=NUMBERING,
    layout=LAYOUT,
    columns=COLUMNS,
    plies=PLIES,
    grain=1,
    spread=32,
    pace=60,
    deal=_deal,
    describe=describe,
    play=_play,
    solve=_settle,
    recall=_recall,
    goal=POINTS_TO_WIN,
)
