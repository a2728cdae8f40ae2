"""What a worker is asked to do. Each answers in JSON, so that the web process imports none of the engine."""

import msgspec

from bot.coach import advice
from bot.coach.review import Reviewer
from bot.engine import AnyPosition, Position, levels
from game.rules import GAMES
from game.rules.cards import PACK, Move
from game.rules.interface import Scores
from game.rules.record import Record


def hint(position: AnyPosition, stale: frozenset[str]) -> bytes:
    return msgspec.json.encode(advice.hint(position, stale))


def verdict(position: AnyPosition, played: Move) -> bytes:
    return msgspec.json.encode(advice.verdict(position, played))


def review(record: Record, seat: int, score: Scores, target: int) -> bytes:
    return msgspec.json.encode(Reviewer(record, seat, score, target).review())


def lost(record: Record, seat: int, score: Scores, target: int) -> bytes:
    """The review's sum for this seat's own play, without the work on the other seats or the better lines."""
    game = GAMES[record.game]
    costs = (
        advice.verdict(Position(game.name, game.view(state, seat), score, target), move).cost
        for state, move in zip(record.states(), record.moves, strict=False)
        if state.board.turn == seat
    )
    return msgspec.json.encode({"lost": round(sum(costs), 2)})


def warm_up(name: str) -> None:
    """Compiles or loads what a hint or a review can need, by following the hints through one hand."""
    levels.warm_up([name], ["club"])  # a review plays lines out at this level
    game = GAMES[name]
    state = game.deal(PACK[::3] + PACK[1::3] + PACK[2::3], game.default_options)
    while (seat := state.board.turn) is not None:
        state = game.play(state, advice.hint(Position(name, game.view(state, seat))).move)
