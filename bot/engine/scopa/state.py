"""The columns that Scopa adds to a simulated state."""

from bot.engine.search.simulator import OWN

PLIES = 30
ROUND = 6
TABLE = OWN
PILE = OWN + 1
LAST_TAKER = OWN + 3
"""1 for seat 0, -1 for seat 1 and 0 for nobody."""
FACED = OWN + 4
"""The table before each play of this round."""
MADE = FACED + ROUND
"""The code of each of those plays."""
COLUMNS = MADE + ROUND
