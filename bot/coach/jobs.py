"""What a worker is asked to do. Each answers in bytes, so that the web process imports none of the engine."""

import pickle
from collections.abc import Sequence

import msgspec

from bot.coach import advice
from bot.coach import review as reviews
from bot.engine import AnyPosition, Position, levels
from game.rules import GAMES
from game.rules.cards import PACK, Move
from game.rules.interface import Scores
from game.rules.record import Record


def hint(position: AnyPosition, stale: frozenset[str]) -> bytes:
    return msgspec.json.encode(advice.hint(position, stale))


def verdict(position: AnyPosition, played: Move) -> bytes:
    return msgspec.json.encode(advice.verdict(position, played))


def study(position: AnyPosition, played: Move) -> bytes:
    """One move's part of a review. Only `review` reads it."""
    return pickle.dumps(reviews.study(position, played))


def review(record: Record, seat: int, score: Scores, target: int, studies: Sequence[bytes] = ()) -> bytes:
    reviewer = reviews.Reviewer(record, seat, score, target)
    return msgspec.json.encode(reviewer.review([pickle.loads(each) for each in studies]))


def warm_up(name: str) -> None:
    """Compiles or loads what a hint or a review can need, by following the hints through one hand."""
    levels.warm_up([name], ["club"])  # a review plays lines out at this level
    game = GAMES[name]
    state = game.deal(PACK[::3] + PACK[1::3] + PACK[2::3], game.default_options)
    while (seat := state.board.turn) is not None:
        state = game.play(state, advice.hint(Position(name, game.view(state, seat))).move)
