"""Every claim that the coach could make in some seeded hands. No search is needed for that."""

from bot.coach.teachers import TEACHERS
from game.rules import GAMES
from tests.bot.playing import states


def claims_in(name, hands):
    """Each state and legal move, with all its reasons, for and against."""
    game, teacher = GAMES[name], TEACHERS[name]
    for seed in range(hands):
        for state in states(name, seed):
            view = game.view(state, state.board.turn)
            for move in game.legal(view):
                finders = (teacher.does, teacher.leaves, teacher.faults)
                yield state, move, [reason for find in finders for reason in find(view, move)]
