"""The columns that Spizzichino adds to a simulated state, and buongiochi on masks."""

from bot.engine.cards.bits import EACH_SUIT, count
from bot.engine.jit import jit
from bot.engine.search.simulator import OWN

LED = OWN
THIRDS = OWN + 1
LEADS = OWN + 3
DISCARDS = OWN + 5
REVEALED = OWN + 7
"""The cards that a seat played before anyone had seen them."""
LATEST = OWN + 9
PASSED = OWN + 11
"""Cards that would have won a scoring trick which the seat let go."""
CHEAPER = OWN + 13
"""Cards that would have done as well as a scoring card that the seat answered with."""
KNOWN = OWN + 15
"""For each trick and seat, the cards now known to have been in the hand as that trick began."""
COLUMNS = KNOWN + 22

ACE = 7
_GROUPS = (*(EACH_SUIT << height for height in range(ACE, 10)), *(0b111 << ACE + 10 * suit for suit in range(4)))


@jit
def declared_with(hand: int, fresh: int) -> tuple[int, int]:
    """The cards and the points of the hand's combinations that hold a fresh card."""
    cards = points = 0
    for group in _GROUPS:
        if hand & group & fresh and count(hand & group) >= 3:
            cards |= hand & group
            points += count(hand & group)
    return cards, points


@jit
def completing(hand: int) -> int:
    """The cards that would make or extend a combination if they joined the hand."""
    cards = 0
    for group in _GROUPS:
        if count(hand & group) >= 2:
            cards |= group & ~hand
    return cards
