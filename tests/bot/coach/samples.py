"""Every claim that the coach could make in some seeded hands. No search is needed for that."""

from bot.coach.teachers import TEACHERS
from game.rules import GAMES
from tests.bot.playing import states


def reasons_for(name, state, move):
    """All of them, for and against."""
    view, teacher = GAMES[name].view(state, state.board.turn), TEACHERS[name]
    return [reason for find in (teacher.does, teacher.leaves, teacher.faults) for reason in find(view, move)]


def claims_in(name, hands):
    """Each state and legal move with its reasons. The coach gives none for a forced move."""
    game = GAMES[name]
    for seed in range(hands):
        for state in states(name, seed):
            moves = game.legal(game.view(state, state.board.turn))
            if len(moves) > 1:
                yield from ((state, move, reasons_for(name, state, move)) for move in moves)
