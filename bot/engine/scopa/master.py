"""The master's Scopa."""

from pathlib import Path

from bot.engine.master import Master
from bot.engine.scopa import club, endgame
from bot.engine.scopa.simulator import SIMULATOR
from bot.engine.search import Effort


def _effort(plies_left: int) -> Effort:
    return Effort()


def _study(plies_left: int) -> Effort:
    return Effort(lines=300, depth=2)


MASTER = Master(SIMULATOR, Path(__file__).with_name("weights.npz"), _effort, _study, club.rate, endgame.values)
choose = MASTER.choose
