"""The rules of every game, as pure functions over values. Nothing here imports Django."""

from typing import Any

from game.rules.briscola import Briscola, BriscolaPairs
from game.rules.errors import FormatError, quote
from game.rules.interface import Game
from game.rules.pizzichino import Pizzichino
from game.rules.scopa import Scopa, ScopaPairs
from game.rules.scopone import Scopone
from game.rules.spizzichino import Spizzichino
from game.rules.tressette import Tressette

_FOR_TWO: tuple[Game[Any], ...] = (Spizzichino(), Scopa(), Briscola(), Pizzichino())
_IN_PAIRS: tuple[Game[Any], ...] = (Tressette(), Scopone(), ScopaPairs(), BriscolaPairs())
GAMES = {game.name: game for game in _FOR_TWO + _IN_PAIRS}


def game_named(name: object) -> Game[Any]:
    """Case, and spaces round the name, make no difference."""
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise FormatError("unknown_game", given=quote(name), known=", ".join(GAMES))
    return game
