"""The master's Scopa."""

from pathlib import Path

from bot.engine.scopa import club, endgame
from bot.engine.scopa.habits import HABITS
from bot.engine.scopa.simulator import SIMULATOR
from bot.engine.scopa.state import ROUND
from bot.engine.search.master import Master
from bot.engine.search.playouts import Effort


def _depth(plies_left: int) -> int:
    """Up to the round's last play, since new cards add more noise than news; in the fifth round, on to the solver."""
    return plies_left - 1 if plies_left <= ROUND else max(0, (plies_left - 1) % ROUND - 1)


def _effort(plies_left: int) -> Effort:
    heats = 7 if plies_left <= ROUND else 6
    return Effort(lines=256, depth=_depth(plies_left), trust=0.003, reach=20, holdings=300, heats=heats)


def _study(plies_left: int) -> Effort:
    return Effort(lines=512, depth=_depth(plies_left), holdings=400)


MASTER = Master(SIMULATOR, Path(__file__).with_name("weights.npz"), _effort, _study, club.rate, endgame.values, HABITS)
choose = MASTER.choose
