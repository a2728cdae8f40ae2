"""A club player's Scopa: count the cards, weigh what each play takes against what it leaves, and solve the end."""

import numpy as np

from bot.engine.cards.knowledge import seats, unseen
from bot.engine.cards.ratings import Ratings, break_ties
from bot.engine.scopa import beginner, endgame
from bot.engine.scopa.lookahead import Floats, best_gain, gain, rate_play
from bot.engine.scopa.table import NUMBERING, house_rules, next_capture, split
from bot.engine.scopa.worth import card_worths
from game.rules.events import Play, Round
from game.rules.interface import View
from game.rules.scopa import Scopa, ScopaBoard

# Fitted in self-play and rounded.
_HELD_BACK = 0.05  # the odds that a player who lays a card down holds one that could have captured
_TOOK_LESS = 0.2  # the odds that a player who captures holds a card that would have taken clearly more
_CLEARLY = 0.1  # in points


def rate(view: View[ScopaBoard]) -> Ratings:
    if exact := endgame.values(view):
        return break_ties(exact, beginner.rate(view))
    board, (me, them), mask = view.board, seats(view), NUMBERING.mask
    rules = house_rules(board.options)
    worths = card_worths(mask(board.piles[me]), mask(board.piles[them]), rules)
    # With their hand empty, the reply comes from three new cards that their play so far says nothing about.
    held, odds = (board.held[them], _odds(board, them, rules)) if board.held[them] else (3, np.ones(40))
    known = mask(view.hand), mask(board.table), mask(unseen(view)), held, odds, worths, rules
    plays = {move: split(move) for move in Scopa().moves(view)}
    return {move: rate_play(card, taken, *known) for move, (card, taken) in plays.items()}


def _odds(board: ScopaBoard, seat: int, rules: int) -> Floats:
    """How likely `seat` is to hold each card, from the chances that it has let go this round."""
    odds = np.ones(40)
    table, piles = NUMBERING.mask(board.table), [NUMBERING.mask(pile) for pile in board.piles]
    for event in reversed(board.log):
        if isinstance(event, Round):
            break
        if not isinstance(event, Play):
            continue
        card, taken = split(event.move)
        table ^= taken or 1 << card
        piles[event.seat] &= ~(taken | 1 << card)
        if event.seat == seat and taken:
            worths = card_worths(piles[seat], piles[1 - seat], rules)
            richer = gain(card, taken, table, worths) + _CLEARLY
            odds[[best_gain(other, table, worths, rules) > richer for other in range(40)]] *= _TOOK_LESS
        elif event.seat == seat:
            odds[[next_capture(other, table, rules, 0) > 0 for other in range(40)]] *= _HELD_BACK
    return odds
