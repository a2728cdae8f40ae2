"""A club player's Scopa: count the cards, weigh what each play takes against what it leaves, and solve the end."""

import numpy as np

from bot.engine.knowledge import seats, unseen
from bot.engine.ratings import Ratings, break_ties
from bot.engine.scopa import beginner, endgame
from bot.engine.scopa.lookahead import Floats, rate_play
from bot.engine.scopa.table import NUMBERING, house_rules, next_capture, split
from bot.engine.scopa.worth import card_worths
from game.rules.events import Play, Round
from game.rules.interface import View
from game.rules.scopa import Scopa, ScopaBoard

_HELD_BACK = 0.13
"""The odds that a player who lays a card down holds one that could have captured. Fitted in self-play."""


def rate(view: View[ScopaBoard]) -> Ratings:
    if exact := endgame.values(view):
        return break_ties(exact, beginner.rate(view))
    board, (me, them), mask = view.board, seats(view), NUMBERING.mask
    rules = house_rules(board.options)
    worths = card_worths(mask(board.piles[me]), mask(board.piles[them]), rules)
    known = mask(view.hand), mask(board.table), mask(unseen(view)), board.held[them], _odds(board, them), worths, rules
    return {move: rate_play(*split(move), *known) for move in Scopa().moves(view)}


def _odds(board: ScopaBoard, seat: int) -> Floats:
    """How likely `seat` is to hold each card. Laying a card down this round speaks against any that could capture."""
    odds = np.ones(40)
    table = NUMBERING.mask(board.table)
    for event in reversed(board.log):
        if isinstance(event, Round):
            break
        if isinstance(event, Play):
            card, taken = split(event.move)
            table ^= taken or 1 << card
            if event.seat == seat and not taken:
                for height in range(10):
                    if next_capture(height, table, 0, 0):
                        odds[height::10] *= _HELD_BACK
    return odds
