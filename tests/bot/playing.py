"""Seeded hands for the engine's tests."""

import random
import subprocess
import sys
from pathlib import Path

from bot.arena.duel import decks
from bot.engine import Position
from game.rules import GAMES
from game.rules.events import Play
from game.rules.record import Record
from tests.support.hands import random_options

ROOT = Path(__file__).parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]


def states(name, seed, options=None):
    """Every state of one hand played at random, but the last. Unless given, the options are random too."""
    game, dice = GAMES[name], random.Random(seed)
    if options is None:
        options = random_options(game, dice)
    state = game.deal(next(decks(game, str(seed), options)), options)
    while (seat := state.board.turn) is not None:
        yield state
        state = game.play(state, dice.choice(game.legal(game.view(state, seat))))


def random_record(name, seed):
    game = GAMES[name]
    *_, state = states(name, seed, game.default_options)
    moves = [event.move for event in state.board.log if isinstance(event, Play)]
    moves.append(game.legal(game.view(state, state.board.turn))[0])
    return Record(game=name, options=game.default_options, deck=next(decks(game, str(seed))), moves=tuple(moves))


def position_in(name, state):
    return Position(name, GAMES[name].view(state, state.board.turn))


def positions(name, seed, options=None):
    return [position_in(name, state) for state in states(name, seed, options)]


def manage(*arguments, **how):
    return subprocess.run([*MANAGE, *arguments], capture_output=True, text=True, check=False, **how)


def cards_in(numbering, mask):
    return tuple(card for number, card in enumerate(numbering.cards) if mask >> number & 1)
