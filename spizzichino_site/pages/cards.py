"""The names of pictured cards. static/js/cards.js has the same names, for a deck chosen after the page was sent."""

from typing import Literal, get_args

from django.utils.translation import get_language, pgettext

from game.rules.cards import SUITS, Card, rank_of, suit_of

Deck = Literal["italian", "piacentine", "sicilian", "french"]
DECKS: tuple[Deck, ...] = get_args(Deck)


def deck_names() -> dict[Deck, str]:
    return {
        "italian": pgettext("deck", "Neapolitan"),
        "piacentine": pgettext("deck", "Piacentine"),
        "sicilian": pgettext("deck", "Sicilian"),
        "french": pgettext("deck", "French"),
    }


def default_deck(usual: Deck) -> Deck:
    """The deck of a player who has not chosen: the Neapolitan in Italian, and otherwise the game's own."""
    return "italian" if get_language() == "it" else usual


def symbol_of(card: str, shows_values: bool = False) -> str:
    """The id of a card's picture in any sprite. A figure shows its value, or its letter in the page's language."""
    if card[0] not in "JQK":
        return f"card-{card}"
    if shows_values:
        return f"card-{card}-value"
    return f"card-{card}" if get_language() == "it" else f"card-{card}-en"


def _suit_name(suit: str, deck: Deck) -> str:
    italian, french = (
        (pgettext("suit", "swords"), pgettext("suit", "spades")),
        (pgettext("suit", "batons"), pgettext("suit", "clubs")),
        (pgettext("suit", "cups"), pgettext("suit", "hearts")),
        (pgettext("suit", "coins"), pgettext("suit", "diamonds")),
    )[SUITS.index(suit)]
    return french if deck == "french" else italian


def _rank_name(rank: str, deck: Deck) -> str:
    names = {
        "A": pgettext("rank", "ace"),
        "J": pgettext("rank", "jack"),
        "Q": pgettext("rank", "queen") if deck == "french" else pgettext("rank", "knight"),
        "K": pgettext("rank", "king"),
    }
    return names.get(rank, rank)


def card_name(card: Card, deck: Deck) -> str:
    words = {"rank": _rank_name(rank_of(card), deck), "suit": _suit_name(suit_of(card), deck)}
    return pgettext("card", "%(rank)s of %(suit)s") % words
