"""Why a puzzle's move works: what it ends up winning that the most tempting wrong move does not."""

from collections import Counter
from typing import Any

from msgspec import Struct

from bot.engine import Position
from bot.engine.levels import choose_among
from bot.puzzles.solving import margins, perfect_line
from game.rules.cards import Cards, Move, rank_of
from game.rules.events import Trick
from game.rules.interface import Game, State
from game.rules.scopa import Scopa


class Gain(Struct, frozen=True):
    rival: Move
    cards: Cards = ()
    """Scoring cards won in tricks."""
    counts: tuple[str, ...] = ()
    """Lines of Scopa's count, or "last_trick"."""


def gain_of(game: Game[Any], state: State[Any], move: Move) -> Gain | None:
    """None if no move is worse."""
    seat = state.board.turn
    view = game.view(state, seat)
    values = margins(game, view)
    if not (worse := [other for other in values if values[other] < values[move]]):
        return None
    rival = choose_among(Position(game.name, view), "beginner", worse)
    better, other = (_played_out(game, game.play(state, each)) for each in (move, rival))
    if isinstance(game, Scopa):
        ours, theirs = (
            {line.name: line.points[seat] - line.points[1 - seat] for line in game.count(board).lines}
            for board in (better, other)
        )
        return Gain(rival, counts=tuple(name for name in ours if ours[name] > theirs[name]))
    is_last_won = game.name == "spizzichino" and better.last_trick.seat == seat != other.last_trick.seat
    return Gain(rival, _surplus(game, _won(better, seat), _won(other, seat)), ("last_trick",) * is_last_won)


def _played_out(game: Game[Any], state: State[Any]) -> Any:
    """The last board."""
    for _, tried in perfect_line(game, state):
        state = game.play(state, tried[-1])
    return state.board


def _won(board: Any, seat: int) -> set[str]:
    return {card for event in board.log if isinstance(event, Trick) and event.seat == seat for card in event.cards}


def _surplus(game: Game[Any], won: set[str], otherwise: set[str]) -> Cards:
    """The scoring cards in `won` alone, less those that only make up for others of the same worth."""
    lost, found = Counter(game.values[rank_of(card)] for card in otherwise - won), []
    for card in game.in_order(won - otherwise):
        worth = game.values[rank_of(card)]
        lost[worth] -= 1
        if worth and lost[worth] < 0:
            found.append(card)
    return tuple(found)
