"""Endings with one best move. This module and `collection` import no engine, so a web process may use them."""

PUZZLE_GAMES = ("briscola", "scopa", "spizzichino")
GRADES = (1, 2, 3)
