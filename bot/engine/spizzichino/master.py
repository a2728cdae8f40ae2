"""The master's Spizzichino."""

from pathlib import Path

from bot.engine.cards.knowledge import seats
from bot.engine.search.master import Master
from bot.engine.search.playouts import Effort
from bot.engine.spizzichino import club, endgame
from bot.engine.spizzichino.simulator import CARD_POINTS, SIMULATOR
from game.rules.cards import Move
from game.rules.interface import View
from game.rules.spizzichino import SpizzichinoBoard


def _effort(plies_left: int) -> Effort:
    """The solver answers for the last draws. Before those, the critic is asked at the second lead from now."""
    if plies_left <= 4:
        return Effort(lines=144, depth=plies_left, trust=0.003, reach=10, holdings=256, heats=4)
    depth = 4 - plies_left % 2
    if plies_left <= 14:
        return Effort(lines=224, depth=depth, trust=0.007, reach=6, holdings=192, heats=4)
    return Effort(lines=256, depth=depth, trust=0.015, reach=4, heats=3)


def _study(plies_left: int) -> Effort:
    if plies_left <= 2:
        return Effort(lines=100, depth=1, holdings=64)
    return Effort(lines=400, depth=1 - plies_left % 2, holdings=128)


def _exact_margins(view: View[SpizzichinoBoard]) -> dict[Move, int] | None:
    me, you = seats(view)
    lead = view.board.buongiochi[me] - view.board.buongiochi[you]
    thirds = endgame.values(view)
    return thirds and {move: lead + 2 * (taken // 3) - CARD_POINTS for move, taken in thirds.items()}


MASTER = Master(SIMULATOR, Path(__file__).with_name("weights.npz"), _effort, _study, club.rate, _exact_margins)
choose = MASTER.choose
