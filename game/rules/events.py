"""What everyone at the table sees happen. Seat 0 plays first in a hand and the last seat deals."""

from msgspec import Struct

from game.rules.cards import Card, Cards, Move


class Event(Struct, frozen=True, tag_field="type"):
    seat: int


class Play(Event, frozen=True, tag="play"):
    move: Move


class Draw(Event, frozen=True, tag="draw"):
    """A card drawn and shown."""

    card: Card


class Declare(Event, frozen=True, tag="declare"):
    """One combination. It scores a point for each of its cards."""

    cards: Cards


Fact = Play | Draw | Declare
"""The events that carry news. A board works out all the others from these."""


class Trick(Event, frozen=True, tag="trick"):
    """`seat` won these cards, the lead first. `worth` is in the unit that the game counts in."""

    cards: Cards
    worth: int


class PrivateDraw(Event, frozen=True, tag="private_draw"):
    pass


class TrumpDrawn(Event, frozen=True, tag="trump_drawn"):
    card: Card


class Sweep(Event, frozen=True, tag="sweep"):
    card: Card


class Round(Event, frozen=True, tag="round"):
    """`seat` dealt everyone fresh cards."""


class Leftovers(Event, frozen=True, tag="leftovers"):
    """`seat` captured last, and so takes what is left on the table."""

    cards: Cards
