"""What the coach's worker is asked about a puzzle."""

import msgspec

from bot.coach import advice
from bot.engine import Position
from bot.puzzles.gains import gain_of
from bot.puzzles.solving import margins, perfect_line
from game.rules import GAMES
from game.rules.cards import Move
from game.rules.record import Record


def attempt(record: Record, move: Move) -> bytes:
    """In JSON: each legal move's margin, and for this one the perfect play after it, a reason, and any gain."""
    game = GAMES[record.game]
    *_, state = record.states()
    view = game.view(state, state.board.turn)
    values, verdict = margins(game, view), advice.verdict(Position(game.name, view), move)
    reason, is_right = None, values[move] == max(values.values())
    if not is_right:
        reason = verdict.fault
    elif verdict.grade != "mistake":  # else its reason would be for another move
        reason = verdict.reason
    line = [tried[-1] for _, tried in perfect_line(game, game.play(state, move))]
    gain = gain_of(game, state, move) if is_right else None
    return msgspec.json.encode({"margins": values, "line": line, "reason": reason, "gain": gain})
