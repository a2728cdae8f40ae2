"""The compiled loops that replay a hand and play it out. Each game gets its own, compiled when first called."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from bot.engine.jit import F, inner, jit
from bot.engine.partnership.state import CALL_BITS, TRAITS, Ints, Menu, Simulator, State, States

BREACH = 100.0
"""What a breach of convention takes off a move's score for the club: more than any weights make up."""

# How other players are expected to differ from the club.
_SHARPNESS = 0.6
_RELUCTANCE = 1.5  # to break a convention
_WHIM = 0.15  # the share of their moves that are made at random


class Kernels(NamedTuple):
    replay: Callable[[States, Ints, Ints, Menu], None]
    """Deals each state and makes the moves. Where a move's flag is set, its likelihood multiplies the `credit`."""
    play_out: Callable[[States, Ints, Ints, Menu, Ints], None]
    """Makes each state's move (none if negative), then the club's until that many plays are left. Writes the points."""
    survey: Callable[[States, Menu, Ints], int]
    """Writes a row for each move of each state: the state's index, move, breach and traits. Returns how many."""


@inner
def _score(menu: Menu) -> int:
    """Scores every move, and returns the place of the club's."""
    best, most = 0, -math.inf
    for place in range(menu["count"]):
        score = 0.0
        for trait in range(TRAITS):
            score += menu["weights"][trait, menu["traits"][place, trait]]
        menu["scores"][place] = score
        score -= BREACH * menu["breaches"][place]
        if score > most:
            best, most = place, score
    return best


@inner
def _likelihood(menu: Menu, move: int) -> float:
    """The chance that a player who is only roughly like the club makes this move, whatever the call."""
    _score(menu)
    total = own = 0.0
    for place in range(menu["count"]):
        odds = math.exp(_SHARPNESS * menu["scores"][place] - _RELUCTANCE * menu["breaches"][place])
        total += odds
        if not (menu["moves"][place] ^ move) & ~CALL_BITS:
            own = odds
    chance: float = (1 - _WHIM) * own / total + _WHIM / menu["count"]
    return chance


@cache
def kernels(simulator: Simulator) -> Kernels:
    deal, play, points, describe = simulator.deal, simulator.play, simulator.points, simulator.describe

    def compiled(function: F) -> F:
        # Numba names cache files after the function, and two games that shared a name could overwrite each other's.
        function.__qualname__ = f"{function.__name__}_{play.__module__.replace('.', '_')}"
        return jit(function)

    @compiled
    def replay(states: States, moves: Ints, flags: Ints, menu: Menu) -> None:
        for index in range(len(states)):
            state: State = states[index]
            deal(state)
            for ply in range(len(moves)):
                if flags[ply]:
                    describe(state, menu)
                    state["credit"] *= _likelihood(menu, moves[ply])
                play(state, moves[ply])

    @compiled
    def play_out(states: States, moves: Ints, until: Ints, menu: Menu, results: Ints) -> None:
        for index in range(len(states)):
            state, move = states[index], moves[index]
            while state["left"] > until[index]:
                if move < 0:
                    describe(state, menu)
                    move = menu["moves"][_score(menu)]
                play(state, move)
                move = -1
            for side in range(2):
                results[index, side] = points(state, side)

    @compiled
    def survey(states: States, menu: Menu, rows: Ints) -> int:
        row = 0
        for index in range(len(states)):
            describe(states[index], menu)
            for place in range(menu["count"]):
                rows[row, 0], rows[row, 1], rows[row, 2] = index, menu["moves"][place], menu["breaches"][place]
                for trait in range(TRAITS):
                    rows[row, 3 + trait] = menu["traits"][place, trait]
                row += 1
        return row

    return Kernels(replay, play_out, survey)
