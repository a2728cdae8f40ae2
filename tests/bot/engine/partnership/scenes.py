"""Fixed positions, from one seat's cards and the moves so far."""

from bot.engine import Position
from game.rules import GAMES
from game.rules.interface import View


def scene(name, hand, moves="", face_up="", score=None, target=None, **options):
    """`hand` is what the seat on turn holds after `moves`."""
    game = GAMES[name]
    board = game.opening(tuple(face_up.split()), game.parse_options(options))
    for move in moves.split():
        board = game.observe(board, game.play_of(board.turn, move))
    return Position(name, View(board.turn, game.in_order(hand.split()), board), score, target)
