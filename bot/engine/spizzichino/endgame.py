"""The solver, asked about a View."""

from bot.engine.cards.bits import NO_CARD
from bot.engine.cards.knowledge import other_hand, seats
from bot.engine.spizzichino.solver import ILLEGAL, NUMBERING, move_values, new_table
from game.rules.cards import Move
from game.rules.interface import View
from game.rules.spizzichino import SpizzichinoBoard

# One table serves every thread: compiled code holds the interpreter lock while it runs.
TABLE = new_table()


def values(view: View[SpizzichinoBoard]) -> dict[Move, int] | None:
    """The thirds, out of 35, that I end the hand with after each legal move. None while there is a stock."""
    theirs = other_hand(view)
    if theirs is None:
        return None
    led = NUMBERING.number[view.board.trick[0]] if view.board.trick else NO_CARD
    to_come = move_values(TABLE, NUMBERING.mask(view.hand), NUMBERING.mask(theirs), led)
    taken = view.board.taken[seats(view)[0]]
    return {card: taken + int(more) for card, more in zip(NUMBERING.cards, to_come, strict=True) if more != ILLEGAL}
