"""Perfect play of an ending, from the exact solvers. It is all worked out from the View of the seat on turn."""

from collections.abc import Iterator
from typing import Any

from bot.engine import Position
from bot.engine.briscola import endgame as briscola
from bot.engine.levels import choose_among
from bot.engine.scopa import endgame as scopa
from bot.engine.spizzichino import endgame as spizzichino
from game.rules.cards import Move
from game.rules.interface import Game, State, View


def margins(game: Game[Any], view: View[Any]) -> dict[Move, int]:
    """The mover's final lead in points after each legal move. Empty while there is a stock."""
    assert view.seat is not None
    if game.name == "scopa":
        return scopa.values(view) or {}
    if game.name == "briscola":
        return {move: points - (120 - points) for move, points in (briscola.values(view) or {}).items()}
    declared = view.board.buongiochi[view.seat] - view.board.buongiochi[1 - view.seat]
    return {
        move: declared + thirds // 3 - (35 - thirds) // 3 for move, thirds in (spizzichino.values(view) or {}).items()
    }


def tries(game: Game[Any], view: View[Any]) -> list[Move]:
    """The moves that the beginner level would try, in its order, up to the first that is best."""
    left = margins(game, view)
    most = max(left.values())
    tried: list[Move] = []
    while True:
        tried.append(choose_among(Position(game.name, view), "beginner", left))
        if left.pop(tried[-1]) == most:
            return tried


def perfect_line(game: Game[Any], state: State[Any]) -> Iterator[tuple[int, list[Move]]]:
    """Each turn to the end of the hand: the seat, and its `tries`, the last of which it plays."""
    while (seat := state.board.turn) is not None:
        tried = tries(game, game.view(state, seat))
        yield seat, tried
        state = game.play(state, tried[-1])
