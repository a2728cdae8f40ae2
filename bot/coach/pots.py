"""The pot: both players' points for the hand, added together.

The master rates a move by the lead that it gives. Where the pot can vary, a lost lead may be points that the mover
drops or points that the other player gains, and the change in the pot says how much of each.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bot.engine import AnyPosition, Position
from bot.engine.cards.knowledge import other_hand
from bot.engine.levels import choose
from bot.engine.scopa.master import MASTER as SCOPA
from bot.engine.search.master import Master
from bot.engine.search.network import inputs_for, likeliest
from bot.engine.search.sampling import dice_for, some_deals, state_of, suspects
from bot.engine.search.simulator import PLY, TALLY, Ints
from bot.engine.spizzichino.master import MASTER as SPIZZICHINO
from bot.engine.spizzichino.state import THIRDS
from game.rules import GAMES
from game.rules.cards import Move
from game.rules.interface import State, swap

_DEALS = 64
_SCOPA_PLIES = 36


def fixed(position: AnyPosition, best: Move, played: Move) -> float:
    return 0


def spizzichino(position: AnyPosition, best: Move, played: Move) -> float:
    """The cards always make 11 points, so only buongiochi change the pot."""
    board = position.view.board
    if not board.stock or not board.options["buongiochi"]:
        return 0
    states = _imagine(SPIZZICHINO, position, (best, played), SPIZZICHINO.simulator.plies)
    return _gap((states[:, TALLY : TALLY + 2] - states[:, THIRDS : THIRDS + 2]).sum(axis=1)) / 3


def scopa(position: AnyPosition, best: Move, played: Move) -> float:
    view, theirs = position.view, other_hand(position.view)
    if theirs is None:
        return _gap(SCOPA.simulator.settle(_imagine(SCOPA, position, (best, played), _SCOPA_PLIES)).sum(axis=1))
    state = State(view.board, swap((theirs, theirs), view.board.turn, view.hand))
    game = GAMES[position.game]
    better, worse = (game.count(play_on(position.game, state, move)[1][-1].board).points for move in (best, played))
    return sum(better) - sum(worse)


def play_on(name: str, state: State[Any], first: Move) -> tuple[list[Move], list[State[Any]]]:
    """`first` and the club level's moves up to the count, and the state after each. With no stock it is best play."""
    game = GAMES[name]
    moves, states = [first], [game.play(state, first)]
    while (seat := states[-1].board.turn) is not None:
        moves.append(choose(Position(name, game.view(states[-1], seat)), "club"))
        states.append(game.play(states[-1], moves[-1]))
    return moves, states


def _imagine(master: Master, position: AnyPosition, moves: Sequence[Move], plies: int) -> Ints:
    """Each move in turn, in the same imagined deals, played on by the master's network until `plies` cards are down."""
    simulator, policy = master.simulator, master.networks.policy
    state = state_of(simulator, Position(position.game, position.view))
    dice, log_odds = dice_for(state), policy(inputs_for(simulator, state[None])).cards[0, 0]
    deals = some_deals(state, *suspects(simulator, state, log_odds, _DEALS, dice), _DEALS, dice)
    states = np.tile(deals.states, (len(moves), 1))
    simulator.play(states, np.repeat(np.array([simulator.code(move) for move in moves], dtype=np.int64), _DEALS))
    while states[0, PLY] < plies:
        simulator.play(states, likeliest(simulator, policy, states))
    return states


def _gap(pots: Ints) -> float:
    return float(pots[:_DEALS].mean() - pots[_DEALS:].mean())
