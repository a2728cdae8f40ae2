"""The rules of every game, as pure functions over values. Nothing here imports Django."""

from typing import Any

from game.rules.briscola import Briscola
from game.rules.errors import FormatError, quote
from game.rules.interface import Game
from game.rules.scopa import Scopa
from game.rules.spizzichino import Spizzichino

GAMES: dict[str, Game[Any]] = {game.name: game for game in (Spizzichino(), Scopa(), Briscola())}


def game_named(name: object) -> Game[Any]:
    """Case, and spaces round the name, make no difference."""
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise FormatError("unknown_game", given=quote(name), known=", ".join(GAMES))
    return game
