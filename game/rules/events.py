"""What everyone at the table sees happen. Seat 0 plays first in a hand and the last seat deals."""

from msgspec import Struct

from game.rules.cards import Card, Cards, Move


class Event(Struct, frozen=True, tag_field="type"):
    seat: int


class Fact(Event, frozen=True):
    """An event that carries news. A board works out all other events from these."""


class Play(Fact, frozen=True, tag="play"):
    """A move, and its parts as `Game.offer` gives them. `Game.play_of` makes one."""

    move: Move
    card: Card
    takes: Cards
    call: str | None


class Draw(Fact, frozen=True, tag="draw"):
    """A card drawn and shown."""

    card: Card


class Declare(Fact, frozen=True, tag="declare"):
    """One combination. It scores a point for each of its cards."""

    cards: Cards


class Turn(Fact, frozen=True, tag="turn"):
    """The new top card of one of the seat's packets."""

    packet: int
    card: Card


class Pluck(Fact, frozen=True, tag="pluck"):
    """An honour that was turned up on one of the seat's packets and went into its hand."""

    packet: int
    card: Card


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
