"""The names of the games that have each part, for tests that go through them all."""

from pathlib import Path

from game.rules import GAMES

_BOARDS = Path(__file__).parents[2] / "static/js/games"

FOR_TWO = [name for name, game in GAMES.items() if game.seats == 2]
COACHED = [name for name, game in GAMES.items() if game.has_coach]
WITH_BOARD = [name for name in GAMES if (_BOARDS / f"{name}.js").exists()]
FOR_TWO_WITH_BOARD = [name for name in FOR_TWO if name in WITH_BOARD]
