"""The computer's levels, and the register of each game's engine."""

from collections.abc import Callable, Collection
from typing import Any

from msgspec import Struct

from bot.engine import LEVELS, AnyPosition, Level, Position
from bot.engine.briscola import beginner as briscola_beginner
from bot.engine.briscola import club as briscola_club
from bot.engine.briscola import master as briscola_master
from bot.engine.briscola_pairs import beginner as briscola_pairs_beginner
from bot.engine.briscola_pairs import master as briscola_pairs_master
from bot.engine.cards.ratings import Ratings, best
from bot.engine.partnership.master import Master
from bot.engine.pizzichino import beginner as pizzichino_beginner
from bot.engine.pizzichino import master as pizzichino_master
from bot.engine.scopa import beginner as scopa_beginner
from bot.engine.scopa import club as scopa_club
from bot.engine.scopa import master as scopa_master
from bot.engine.scopone import master as scopone_master
from bot.engine.spizzichino import beginner as spizzichino_beginner
from bot.engine.spizzichino import club as spizzichino_club
from bot.engine.spizzichino import master as spizzichino_master
from bot.engine.tressette import beginner as tressette_beginner
from bot.engine.tressette import master as tressette_master
from game.rules import GAMES
from game.rules.cards import PACK, Move
from game.rules.interface import View


class Engine(Struct, frozen=True):
    beginner: Callable[[View[Any]], Ratings]
    club: Callable[[View[Any]], Ratings]
    master: Callable[[AnyPosition], Move]


def _partnership(beginner: Callable[[View[Any]], Ratings], master: Master) -> Engine:
    return Engine(beginner, master.club.rate, master.choose)


ENGINES = {
    "spizzichino": Engine(spizzichino_beginner.rate, spizzichino_club.rate, spizzichino_master.choose),
    "scopa": Engine(scopa_beginner.rate, scopa_club.rate, scopa_master.choose),
    "briscola": Engine(briscola_beginner.rate, briscola_club.rate, briscola_master.choose),
    "pizzichino": _partnership(pizzichino_beginner.rate, pizzichino_master.MASTER),
    "tressette": _partnership(tressette_beginner.rate, tressette_master.MASTER),
    "scopone": _partnership(scopa_beginner.rate, scopone_master.SCOPONE),
    "scopa-pairs": _partnership(scopa_beginner.rate, scopone_master.SCOPA_PAIRS),
    "briscola-pairs": _partnership(briscola_pairs_beginner.rate, briscola_pairs_master.MASTER),
}


def choose(position: AnyPosition, level: Level) -> Move:
    """The move for the seat on turn. The same position gives the same move in every process."""
    legal = GAMES[position.game].legal(position.view)
    if not legal:
        raise ValueError("the computer was asked to move out of turn")
    return choose_among(position, level, legal)


def choose_among(position: AnyPosition, level: Level, moves: Collection[Move]) -> Move:
    """The same, from only some of the legal moves. Where they leave out the master's, the club's best is played."""
    if len(moves) == 1:
        return next(iter(moves))
    engine = ENGINES[position.game]
    if level == "master" and (move := engine.master(position)) in moves:
        return move
    ratings = (engine.beginner if level == "beginner" else engine.club)(position.view)
    return best(position.view, {move: ratings[move] for move in moves})


def warm_up(games: Collection[str] = ENGINES, levels: Collection[Level] = LEVELS) -> None:
    """Compiles or loads all that a move can need, by playing one hand of each game at each level."""
    deck = tuple(PACK[place * 7 % len(PACK)] for place in range(len(PACK)))
    for name in games:
        game = GAMES[name]
        for level in (level for level in levels if level in game.levels):
            state = game.deal(deck, game.default_options)
            while state.board.turn is not None:
                position = Position(name, game.view(state, state.board.turn), (0,) * game.sides, game.default_target)
                state = game.play(state, choose(position, level))
