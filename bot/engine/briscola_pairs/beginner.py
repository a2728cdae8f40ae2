"""A newcomer's Briscola in pairs: take any trick that comes cheap, unless the partner has it, and remember nothing."""

from bot.engine.cards.ratings import Ratings
from bot.engine.cards.tricks import cost, winning_card
from game.rules.briscola import POINTS, BriscolaBoard, BriscolaPairs
from game.rules.cards import Card, rank_of, suit_of
from game.rules.interface import View
from game.rules.tricks import beats


def rate(view: View[BriscolaBoard]) -> Ratings:
    board = view.board
    is_ours = board.winning is not None and BriscolaPairs().partner_of(board.winning) == view.seat

    def rating(card: Card) -> float:
        is_trump = suit_of(card) == board.trump
        price = cost(card, POINTS) + is_trump
        if is_ours:
            return price if len(board.trick) == 3 and not is_trump else -price
        if board.trick and beats(card, winning_card(board), POINTS, board.trump):
            return 7 + sum(POINTS[rank_of(other)] for other in board.trick) - price
        return -price

    return {card: rating(card) for card in view.hand}
