"""The rules of every game, as pure functions over values. Nothing here imports Django."""

from typing import Any

from game.rules.briscola import Briscola
from game.rules.errors import MalformedError, quote
from game.rules.interface import Game
from game.rules.scopa import Scopa
from game.rules.spizzichino import Spizzichino

GAMES: dict[str, Game[Any]] = {game.name: game for game in (Spizzichino(), Scopa(), Briscola())}


def game_named(name: object) -> Game[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise MalformedError(f"unknown game {quote(name)}; the games are {', '.join(GAMES)}")
    return GAMES[name]
