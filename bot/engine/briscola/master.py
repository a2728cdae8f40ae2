"""The master's Briscola."""

from pathlib import Path

from bot.engine.briscola import club, endgame
from bot.engine.briscola.simulator import ALL_POINTS, SIMULATOR
from bot.engine.master import Master
from bot.engine.search import Effort
from game.rules.briscola import BriscolaBoard
from game.rules.cards import Move
from game.rules.interface import View


def _effort(plies_left: int) -> Effort:
    return Effort()


def _study(plies_left: int) -> Effort:
    return Effort(lines=300, depth=3 if plies_left <= 4 else 1)


def _exact_margins(view: View[BriscolaBoard]) -> dict[Move, int] | None:
    points = endgame.values(view)
    return points and {move: 2 * taken - ALL_POINTS for move, taken in points.items()}


MASTER = Master(SIMULATOR, Path(__file__).with_name("weights.npz"), _effort, _study, club.rate, _exact_margins)
choose = MASTER.choose
