"""A club player's Briscola: count the cards, weigh the trick against a card's later use, and solve the end."""

from typing import NamedTuple

from bot.engine.briscola import endgame
from bot.engine.cards.bits import EACH_SUIT, NO_CARD, Numbering, above, count, suit_mask
from bot.engine.cards.knowledge import other_hand, seats, unseen
from bot.engine.cards.odds import Holding, chance_of_any
from bot.engine.cards.ratings import Ratings, break_ties, weigh
from bot.engine.cards.tricks import naturalness
from game.rules.briscola import POINTS, BriscolaBoard
from game.rules.interface import View

NUMBERING = Numbering(POINTS)
WORTH = NUMBERING.worth
CARICHI = EACH_SUIT * 0b11 << 8
"""The aces and 3s."""


class Traits(NamedTuple):
    """What matters about playing a card, or how much each of those things matters."""

    wins: float
    """The chance that it takes the trick, trumping aside when I lead."""
    takes: float
    """The points on the table that it takes; on lead, the chance that their carico takes it."""
    banks: float
    """Its own points, if it wins."""
    gives: float
    """Its own points, if it loses."""
    open_to_trump: float
    """Its own points, times the chance that they hold a trump."""
    trump: float
    trump_height: float
    """The share of the unseen trumps that it beats."""
    trump_points: float
    spare_trumps: float
    """It is a trump, times the others in my hand."""
    height: float
    """In a plain suit, the share of the unseen cards that it beats."""
    awkward_lead: float
    """It wins and leaves me nothing but trumps and carichi to lead."""
    loses_turned_card: float
    """It wins the last trick before the stock runs out, times what the turned card is good for."""


# Fitted in self-play and rounded. Only the ratios within each set matter.
LEADING = Traits(
    wins=9.5,
    takes=-8.2,
    banks=-0.6,
    gives=-0.15,
    open_to_trump=-0.25,
    trump=-3.9,
    trump_height=-1.8,
    trump_points=-0.9,
    spare_trumps=6.2,
    height=-1.7,
    awkward_lead=0.0,
    loses_turned_card=-0.1,
)
FOLLOWING = Traits(
    wins=-3.2,
    takes=2.3,
    banks=0.9,
    gives=-1.3,
    open_to_trump=0.4,
    trump=-4.6,
    trump_height=-0.3,
    trump_points=-0.35,
    spare_trumps=2.6,
    height=-2.5,
    awkward_lead=-0.1,
    loses_turned_card=-1.75,
)


def rate(view: View[BriscolaBoard]) -> Ratings:
    board, number = view.board, NUMBERING.number
    if exact := endgame.values(view):
        return break_ties(exact, naturalness(view, other_hand(view) or (), POINTS, board.trump))
    mine, theirs = NUMBERING.mask(view.hand), Holding(0, NUMBERING.mask(unseen(view)), board.held[seats(view)[1]])
    led, weights = (number[board.trick[0]], FOLLOWING) if board.trick else (NO_CARD, LEADING)
    turned = number[board.face_up[0]]
    return {card: weigh(traits(number[card], led, mine, theirs, turned, board.stock), weights) for card in view.hand}


def traits(card: int, led: int, mine: int, theirs: Holding, turned: int, stock: int) -> Traits:
    trumps, suit, higher = suit_mask(turned), suit_mask(card), above(card)
    is_trump, kept = float(suit == trumps), mine ^ 1 << card
    if led == NO_CARD:
        wins = 1 - chance_of_any(theirs, higher)
        takes = chance_of_any(theirs, higher & CARICHI & ~trumps)
    else:
        wins = float((above(led) | trumps & ~suit_mask(led)) >> card & 1)
        takes = wins * WORTH[led]
    height = count(theirs.possible & suit & ~higher) / (count(theirs.possible & suit) or 1)
    return Traits(
        wins=wins,
        takes=takes,
        banks=(1 - is_trump) * wins * WORTH[card],
        gives=(1 - is_trump) * (1 - wins) * WORTH[card],
        open_to_trump=(1 - is_trump) * WORTH[card] * chance_of_any(theirs, trumps),
        trump=is_trump,
        trump_height=is_trump * height,
        trump_points=is_trump * WORTH[card],
        spare_trumps=is_trump * count(kept & trumps),
        height=(1 - is_trump) * height,
        awkward_lead=wins * (not kept & ~trumps & ~CARICHI),
        loses_turned_card=wins * (stock == 2) * (4 + WORTH[turned]),
    )
