"""The solver, asked about a View."""

from bot.engine.cards.knowledge import other_hand, seats
from bot.engine.scopa.solver import after_play
from bot.engine.scopa.table import NUMBERING, house_rules, split
from game.rules.cards import Move
from game.rules.interface import View
from game.rules.scopa import Scopa, ScopaBoard


def values(view: View[ScopaBoard]) -> dict[Move, int] | None:
    """My points less theirs for the whole deal, after each legal move. None while there is a stock."""
    theirs = other_hand(view)
    if theirs is None:
        return None
    board, (me, them), mask = view.board, seats(view), NUMBERING.mask
    hands, piles = (mask(view.hand), mask(theirs)), (mask(board.piles[me]), mask(board.piles[them]))
    last_taker = {me: 1, them: -1, None: 0}[board.last_taker]
    sweeps = len(board.sweeps[me]) - len(board.sweeps[them])
    table, rules = mask(board.table), house_rules(board.options)
    return {
        move: sweeps + after_play(*split(move), hands, piles, table, last_taker, rules) for move in Scopa().moves(view)
    }
