"""The 40-card pack, and the notation for cards and captures."""

from collections.abc import Iterable

from game.rules.errors import FormatError, quote

Card = str
"""Rank then suit, such as `3H`."""

Move = str
"""A move as its game spells it, such as `3H`, `4DxAH+3D` or `3H!busso`. `Game.offer` takes one apart."""

Cards = tuple[Card, ...]

RANKS = "A234567JQK"
SUITS = "SCHD"
PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

# Handing out the pack's own strings lets every table in a process share them.
_CARDS = {card: card for card in PACK}


def rank_of(card: Card) -> str:
    return card[0]


def suit_of(card: Card) -> str:
    return card[1]


def without(cards: Cards, *gone: Card) -> Cards:
    return tuple(card for card in cards if card not in gone)


def ascending(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: (RANKS.index(rank_of(card)), SUITS.index(suit_of(card)))))


def parse_card(text: object) -> Card:
    card = _CARDS.get(text.strip().upper()) if isinstance(text, str) else None
    if card is None:
        raise FormatError("not_card", given=quote(text))
    return card


def capture(card: Card, taken: Iterable[Card]) -> Move:
    return f"{card}x{'+'.join(ascending(taken))}"


def card_of(move: Move) -> Card:
    """The card played, where the move is written with its card first."""
    return move[:2]


def taken_by(move: Move) -> Cards:
    return tuple(move[3:].split("+")) if move[2:3] == "x" else ()


def parse_card_or_capture(text: object) -> Move:
    """The one spelling of a card or a capture, whatever its case, spacing or order of taken cards."""
    if not isinstance(text, str):
        raise FormatError("not_move", given=quote(text))
    played, captures, rest = text.upper().partition("X")
    if not captures:
        return parse_card(text)
    taken = [parse_card(card) for card in rest.split("+", len(PACK))]
    if len(set(taken)) < len(taken):
        raise FormatError("taken_twice", given=quote(text))
    return capture(parse_card(played), taken)
