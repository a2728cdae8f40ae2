"""The names of the games that have each part, for tests that go through them all."""

from game.rules import GAMES

FOR_TWO = [name for name, game in GAMES.items() if game.seats == 2]
COACHED = [name for name, game in GAMES.items() if game.has_coach]
