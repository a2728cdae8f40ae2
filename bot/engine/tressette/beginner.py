"""A newcomer's Tressette: cash the 3s, take what the partner is not taking, make no call and remember nothing."""

from bot.engine.cards.ratings import Ratings
from bot.engine.cards.tricks import cost, winning_card
from game.rules.cards import Move, rank_of
from game.rules.interface import View
from game.rules.spizzichino import THIRDS
from game.rules.tressette import BUSSO, Tressette, TressetteBoard
from game.rules.tricks import beats


def rate(view: View[TressetteBoard]) -> Ratings:
    game, board = Tressette(), view.board
    is_ours = board.winning is not None and game.partner_of(board.winning) == view.seat

    def rating(move: Move) -> float:
        offer = game.offer(move)
        card, price = offer.card, cost(offer.card, THIRDS)
        if not board.trick:
            return 10 * (rank_of(card) == "3") - price - bool(offer.call)
        wins = beats(card, winning_card(board), THIRDS)
        if wins and board.call == BUSSO and len(board.trick) == 2:
            return 20 - list(THIRDS).index(rank_of(card))
        if is_ours:
            return 10 * (rank_of(card) == "A" and len(board.trick) == 3) - price
        return 10 * wins - price

    return {move: rating(move) for move in game.moves(view)}
