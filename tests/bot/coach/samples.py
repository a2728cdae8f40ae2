"""Every claim that the coach could make in some seeded hands. No search is needed for that."""

from bot.coach.teachers import TEACHERS, read
from tests.bot.playing import position_in, states

FAMILIES = {name: teacher.family.__name__.lower() for name, teacher in TEACHERS.items()}


def reasons_in(reading, move):
    """All of them, for and against."""
    finders = [reading.merits, reading.faults, *([] if reading.partner is None else [reading.heard, reading.tells])]
    return [reason for find in finders for reason in find(move)]


def reasons_for(name, state, move):
    return reasons_in(read(position_in(name, state)), move)


def readings(name, hands):
    """Each state with a choice of moves, and the coach's reading of it."""
    for state in (state for seed in range(hands) for state in states(name, seed)):
        if len((reading := read(position_in(name, state))).legal) > 1:
            yield state, reading
