"""What the engines of trick-taking games share."""

from collections.abc import Mapping
from typing import Any

from bot.engine.cards.ratings import Ratings
from game.rules.cards import Card, Cards, rank_of, suit_of
from game.rules.interface import View
from game.rules.tricks import TrickBoard, beats


def cost(card: Card, values: Mapping[str, int]) -> float:
    """What a player feels they give up with a card: its worth, and a fraction for its rank."""
    return values[rank_of(card)] + (len(values) - 1 - list(values).index(rank_of(card))) / len(values)


def winning_card(board: TrickBoard) -> Card:
    """The best card so far of a trick that has been led to."""
    assert board.winning is not None
    return board.trick[board.playing_order().index(board.winning)]


def naturalness(view: View[Any], theirs: Cards, values: Mapping[str, int], trump: str | None = None) -> Ratings:
    """How right each card looks with both hands known: take the trick, spare the trumps, and spend the least."""
    led: Cards = view.board.trick

    def looks(card: Card) -> float:
        wins = (
            beats(card, led[0], values, trump)
            if led
            else not any(beats(reply, card, values, trump) for reply in theirs)
        )
        return 100 * wins - (suit_of(card) == trump) - cost(card, values)

    return {card: looks(card) for card in view.hand}
