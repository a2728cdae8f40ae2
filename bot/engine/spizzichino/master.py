"""The master's Spizzichino."""

from pathlib import Path

from bot.engine.knowledge import seats
from bot.engine.master import Master
from bot.engine.search import Effort
from bot.engine.spizzichino import club, endgame
from bot.engine.spizzichino.simulator import CARD_POINTS, SIMULATOR
from game.rules.cards import Move
from game.rules.interface import View
from game.rules.spizzichino import SpizzichinoBoard


def _effort(plies_left: int) -> Effort:
    """The solver answers for the last draws. Before those, the critic is asked once the next trick is over."""
    if plies_left <= 4:
        return Effort(lines=144, depth=plies_left, trust=0.003, reach=10, holdings=256, heats=4)
    if plies_left <= 14:
        depth = 3 - plies_left % 2
        return Effort(lines=192, depth=depth, trust=0.01, reach=7 if plies_left <= 8 else 4.5, holdings=192, heats=4)
    return Effort(lines=128, depth=1 - plies_left % 2, trust=0.1, reach=3)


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
