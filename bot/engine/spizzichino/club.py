"""A club player's Spizzichino: count the cards, weigh the trick against a card's later use, and solve the end."""

from typing import NamedTuple

from bot.engine.cards.bits import NO_CARD, above, count, highest, suit_mask
from bot.engine.cards.knowledge import other_hand, seats, unseen
from bot.engine.cards.odds import Holding, chance_of_any, expected_count
from bot.engine.cards.ratings import Ratings, break_ties, weigh
from bot.engine.cards.tricks import naturalness
from bot.engine.spizzichino import endgame
from bot.engine.spizzichino.solver import ACES, NUMBERING, WORTH
from game.rules.cards import suit_of
from game.rules.events import Trick
from game.rules.interface import View
from game.rules.spizzichino import THIRDS, Spizzichino, SpizzichinoBoard


class Traits(NamedTuple):
    """What matters about playing a card, or how much each of those things matters."""

    wins: float
    """The chance that it takes the trick."""
    banks: float
    """The thirds that I can expect from the trick."""
    gives: float
    """The thirds that they can expect, their ace taking my lead included."""
    stopper: float
    """It is a 3 or a 2."""
    top: float
    """No card outside my hand beats it."""
    height: float
    """The share of the suit's outstanding cards that it beats."""
    hunts_ace: float
    """It beats an ace that is still out."""
    my_length: float
    their_length: float
    bares_honour: float
    """It leaves my ace or 2 with too few guards."""
    forces_discard: float
    """The chance that they cannot follow."""
    ace: float


# Fitted in self-play and rounded. Only the ratios within each set matter.
LEADING = Traits(
    wins=-2.2,
    banks=1.7,
    gives=-1.1,
    stopper=-0.9,
    top=-0.6,
    height=1.1,
    hunts_ace=-1.3,
    my_length=0.3,
    their_length=-1.5,
    bares_honour=0.8,
    forces_discard=-0.7,
    ace=-3.0,
)
FOLLOWING = Traits(
    wins=-2.8,
    banks=4.4,
    gives=-3.4,
    stopper=-1.0,
    top=-2.1,
    height=-6.5,
    hunts_ace=-4.7,
    my_length=1.4,
    their_length=0.0,
    bares_honour=-3.0,
    forces_discard=0.0,
    ace=-0.8,
)


def rate(view: View[SpizzichinoBoard]) -> Ratings:
    if exact := endgame.values(view):
        return break_ties(exact, naturalness(view, other_hand(view) or (), THIRDS))
    mine, theirs, outstanding = NUMBERING.mask(view.hand), holding(view), NUMBERING.mask(unseen(view))
    led = NUMBERING.number[view.board.trick[0]] if view.board.trick else NO_CARD
    weights = LEADING if led == NO_CARD else FOLLOWING
    return {
        card: weigh(traits(NUMBERING.number[card], led, mine, theirs, outstanding | theirs.shown), weights)
        for card in Spizzichino().moves(view)
    }


def holding(view: View[SpizzichinoBoard]) -> Holding:
    """Every draw is shown, so a suit that they once failed to follow is not among their hidden cards."""
    board, (_, them) = view.board, seats(view)
    possible, leader = NUMBERING.mask(unseen(view)), 0
    for event in board.log:
        if isinstance(event, Trick):
            lead, reply = event.cards
            if leader != them and suit_of(reply) != suit_of(lead):
                possible &= ~suit_mask(NUMBERING.number[lead])
            leader = event.seat
    return Holding(NUMBERING.mask(board.shown[them]), possible, board.held[them] - len(board.shown[them]))


def traits(card: int, led: int, mine: int, theirs: Holding, outstanding: int) -> Traits:
    """`outstanding` is every card in their hand or the stock."""
    suit, higher = suit_mask(card), above(card)
    if led == NO_CARD:
        wins, at_stake = 1 - chance_of_any(theirs, higher), WORTH[card]
        their_ace = 3 * chance_of_any(theirs, higher & ACES)
    else:
        wins, at_stake, their_ace = float(above(led) >> card & 1), WORTH[card] + WORTH[led], 0.0
    kept = mine & suit ^ 1 << card
    honour = highest(kept) if kept else card
    return Traits(
        wins=wins,
        banks=wins * at_stake,
        gives=(1 - wins) * at_stake + their_ace,
        stopper=float(card % 10 >= 8),
        top=float(not outstanding & higher),
        height=count(outstanding & suit & ~higher) / (count(outstanding & suit) or 1),
        hunts_ace=float(outstanding & suit & ~higher & ACES != 0),
        my_length=float(count(mine & suit)),
        their_length=expected_count(theirs, suit),
        bares_honour=float(honour % 10 >= 7 and count(kept) == count(outstanding & above(honour)) > 0),
        forces_discard=1 - chance_of_any(theirs, suit),
        ace=float(ACES >> card & 1),
    )
