"""Quick players for the master to read, and hands that they have played."""

from itertools import islice

from bot.engine import Position
from bot.engine.arena import decks
from bot.engine.habits import habitual
from bot.engine.imagine import state_of
from bot.engine.network import likeliest
from bot.engine.scopa.habits import HABITS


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
