"""The names of pictured cards. static/js/cards.js has the same names, for a deck chosen after the page was sent."""

from typing import Literal, get_args

from django.utils.translation import pgettext

from game.rules.cards import SUITS, Card, rank_of, suit_of

Deck = Literal["italian", "french"]
DECKS: tuple[Deck, ...] = get_args(Deck)


def _suit_name(suit: str, deck: Deck) -> str:
    italian, french = (
        (pgettext("suit", "swords"), pgettext("suit", "spades")),
        (pgettext("suit", "batons"), pgettext("suit", "clubs")),
        (pgettext("suit", "cups"), pgettext("suit", "hearts")),
        (pgettext("suit", "coins"), pgettext("suit", "diamonds")),
    )[SUITS.index(suit)]
    return italian if deck == "italian" else french


def _rank_name(rank: str, deck: Deck) -> str:
    names = {
        "A": pgettext("rank", "ace"),
        "J": pgettext("rank", "jack"),
        "Q": pgettext("rank", "knight") if deck == "italian" else pgettext("rank", "queen"),
        "K": pgettext("rank", "king"),
    }
    return names.get(rank, rank)


def card_name(card: Card, deck: Deck) -> str:
    words = {"rank": _rank_name(rank_of(card), deck), "suit": _suit_name(suit_of(card), deck)}
    return pgettext("card", "%(rank)s of %(suit)s") % words
