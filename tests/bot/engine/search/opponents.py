"""Quick players for the master to read, hands that they have played, and its reading of those."""

from itertools import islice

import numpy as np

from bot.arena.duel import decks
from bot.engine import Position
from bot.engine.scopa.habits import HABITS
from bot.engine.search.habits import habitual
from bot.engine.search.inference import Reader
from bot.engine.search.network import likeliest
from bot.engine.search.sampling import dice_for, state_of, suspects
from bot.engine.search.simulator import masks_of


def player(master, style=None):
    """The policy, or a player of habit."""

    def move(view):
        simulator = master.simulator
        states = state_of(simulator, Position(simulator.game.name, view))[None]
        if style is None:
            code = likeliest(simulator, master.networks.policy, states)[0]
        else:
            code = habitual(*HABITS.traits(states), style[None])[0]
        return next(move for move in simulator.game.legal(view) if simulator.code(move) == code)

    return move


def play(game, state, players, plies):
    for _ in range(plies):
        state = game.play(state, players[state.board.turn](game.view(state, state.board.turn)))
    return state


def hands_after(master, players, plies, number):
    game = master.simulator.game
    for deck in islice(decks(game, "reading"), number):
        yield play(game, game.deal(deck, game.default_options), players, plies)


def read(master, real):
    """The suspected holdings as masks, and the reading of them."""
    simulator = master.simulator
    view = simulator.game.view(real, real.board.turn)
    state = state_of(simulator, Position(simulator.game.name, view))
    hands, priors = suspects(simulator, state, np.zeros(40, dtype=np.float32), 500, dice_for(state))
    reader = Reader(simulator, master.networks.policy, master.habits)
    return masks_of(hands), reader.read(view, state, hands, priors)
