import subprocess
import sys

LOADED_AFTER_WARM_UP = """
import gc
from numba.core.dispatcher import Dispatcher
from bot.coach import jobs
from game.rules import GAMES
from game.rules.cards import PACK
from game.rules.record import Record

def loaded():
    functions = (thing for thing in gc.get_objects() if isinstance(thing, Dispatcher))
    return {(function.__name__, types) for function in functions for types in function.signatures}

game = GAMES["scopa"]
deck = PACK[::3] + PACK[1::3] + PACK[2::3]
state, moves = game.deal(deck, game.default_options), []
while (seat := state.board.turn) is not None:
    moves.append(game.legal(game.view(state, seat))[0])
    state = game.play(state, moves[-1])

jobs.warm_up(game.name)
ready = loaded()
assert ready
jobs.review(Record(game=game.name, options=game.default_options, deck=deck, moves=tuple(moves)), 0, (0, 0), 11)
print(*(name for name, _ in loaded() - ready))
"""


def test_a_review_of_poor_play_compiles_nothing_after_the_warm_up():
    fresh_process = subprocess.run([sys.executable, "-c", LOADED_AFTER_WARM_UP], stdout=subprocess.PIPE, check=True)
    assert fresh_process.stdout.split() == []
