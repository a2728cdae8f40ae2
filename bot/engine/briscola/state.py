"""The columns that Briscola adds to a simulated state."""

from bot.engine.cards.bits import Numbering, above, suit_mask
from bot.engine.jit import jit
from bot.engine.search.simulator import OWN
from game.rules.briscola import POINTS

NUMBERING = Numbering(POINTS)
WORTH = NUMBERING.worth

PLIES = 34
TURNED = OWN
PLAYED = OWN + 1
"""The card of each ply."""
LEADER = PLAYED + PLIES
"""The seat that led each trick."""
COLUMNS = LEADER + PLIES // 2


@jit
def beaters(led: int, turned: int) -> int:
    """The cards that take a trick from this lead."""
    return above(led) | suit_mask(turned) & ~suit_mask(led)
