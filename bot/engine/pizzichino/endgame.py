"""Once no card is face down, Pizzichino ends as Spizzichino does, and the same solver plays it."""

import numpy as np

from bot.engine.cards.bits import NO_CARD
from bot.engine.partnership.state import Ints, States
from bot.engine.spizzichino.endgame import TABLE
from bot.engine.spizzichino.solver import move_values

_MOST_PLAYS = 20
_ALL_THIRDS = 35


def solve(states: States, moves: Ints) -> Ints | None:
    """The states are deals for one View, so here they are all alike."""
    state = states[0]
    if state["depths"].any() or state["left"] > _MOST_PLAYS:
        return None
    seat, led = int(state["turn"]), int(state["best"]) if state["left"] & 1 else NO_CARD
    to_come = move_values(TABLE, int(state["hands"][seat]), int(state["hands"][1 - seat]), led)
    mine = state["taken"][seat] + to_come[moves]
    thirds = np.stack((_ALL_THIRDS - mine, mine) if seat else (mine, _ALL_THIRDS - mine), axis=1)
    return np.asarray(thirds // 3 + state["bonus"])
