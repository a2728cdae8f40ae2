"""The master's Briscola."""

from pathlib import Path

from bot.engine.briscola import club, endgame
from bot.engine.briscola.simulator import ALL_POINTS, SIMULATOR
from bot.engine.search.master import Master
from bot.engine.search.playouts import Effort
from game.rules.briscola import BriscolaBoard
from game.rules.cards import Move
from game.rules.interface import View


def _effort(plies_left: int) -> Effort:
    """On to the solver in the last four tricks with a stock, and before those to the end of the trick."""
    if plies_left <= 8:
        return Effort(lines=240, depth=plies_left, trust=0.01, reach=20, heats=4)
    return Effort(lines=160, depth=1 - plies_left % 2, trust=0.25)


def _exact_margins(view: View[BriscolaBoard]) -> dict[Move, int] | None:
    points = endgame.values(view)
    return points and {move: 2 * taken - ALL_POINTS for move, taken in points.items()}


MASTER = Master(SIMULATOR, Path(__file__).with_name("weights.npz"), _effort, _effort, club.rate, _exact_margins)
choose = MASTER.choose
